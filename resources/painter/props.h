#pragma once

#include "core/level/art/meadow_sheet.h"
#include "resources/painter/sketch.h"

namespace navkiln::painter {

/// Draws within 16 units of the origin.
void drawProp(Sketch& sketch, meadow::Prop prop);

} // namespace navkiln::painter
