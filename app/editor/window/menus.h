#pragma once

#include "app/editor/actions/actions.h"
#include "app/editor/window/main_window.h"

namespace navkiln {

/// Registers every action, and lays them out in the window's menus and tool bar.
void addMenus(MainWindow& window, Actions& actions);

} // namespace navkiln
