#pragma once

#include "app/editor/document/open_level.h"

#include <QWidget>

namespace navkiln {

/// Asks for the map's new size and anchor, saying what would be lost, and resizes it as one undo step.
void openResizeDialog(OpenLevel& open, QWidget* parent);

} // namespace navkiln
