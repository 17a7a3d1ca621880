#pragma once

#include "app/editor/actions/actions.h"
#include "app/editor/window/main_window.h"

namespace navkiln {

/// Registers every action, and lays them out in the window's menus and tool bar.
void addMenus(MainWindow& window, Actions& actions);

QStatusBar* makeStatusBar(Workspace& workspace);

/// What the window shows while no level is open: ways to start, the recent files and the samples.
QWidget* makeWelcomeView(Workspace& workspace, FileCommands& files);

/// The levels that are built into the program. They have no paths, so each opens as an untitled copy.
const std::vector<LevelFile>& samples();

} // namespace navkiln
