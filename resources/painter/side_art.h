#pragma once

#include "core/level/art/meadow_sheet.h"
#include "resources/painter/sketch.h"

namespace navkiln::painter {

/// A fence or a ledge, just inside the sides of its tile.
void drawSideArt(Sketch& sketch, Topology topology, meadow::SideTile tile);

} // namespace navkiln::painter
