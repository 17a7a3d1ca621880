#pragma once

#include "core/level/art/meadow_sheet.h"
#include "resources/painter/tile_shape.h"

#include <QRgb>

namespace navkiln::painter {

/// The premultiplied colour of the bare ground at a point. Tiles with different seeds differ only away from their
/// borders.
QRgb groundColor(meadow::Ground ground, const TileShape& shape, Point point, int seed);

} // namespace navkiln::painter
