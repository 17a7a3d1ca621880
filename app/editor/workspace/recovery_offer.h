#pragma once

#include "app/editor/workspace/workspace.h"

namespace navkiln {

/// If an editor was killed with unsaved work, asks whether to open that work, discard it, or leave it for next time.
void offerRecovery(Workspace& workspace);

} // namespace navkiln
