#pragma once

#include "app/editor/window/actions.h"
#include "app/editor/window/file_commands.h"

#include <QMainWindow>

namespace navkiln {

/// Registers every action, and lays them out in the window's menus and tool bar.
void addMenus(QMainWindow& window, Actions& actions, FileCommands& files);

} // namespace navkiln
