#pragma once

#include "app/editor/workspace/file_commands.h"

namespace navkiln {

/// What the window shows while no level is open: ways to start, the recent files and the samples.
QWidget* makeWelcomeView(Workspace& workspace, FileCommands& files);

} // namespace navkiln
