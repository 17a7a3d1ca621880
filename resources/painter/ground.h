#pragma once

#include "core/level/art/meadow_sheet.h"
#include "resources/painter/sketch.h"
#include "resources/painter/tile_shape.h"

namespace navkiln::painter {

/// The premultiplied colour of the bare ground at a point. Tiles with different seeds differ only away from their
/// borders.
QRgb groundColor(meadow::Ground ground, const TileShape& shape, Point point, int seed);

/// Draws what stands on a tile's bare ground, such as trees or ripples, around the origin.
void drawGroundCover(Sketch& sketch, meadow::Ground ground, const TileShape& shape, int seed);

} // namespace navkiln::painter
