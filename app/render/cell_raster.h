#pragma once

#include "app/render/sprite.h"
#include "app/render/viewport.h"

#include <functional>
#include <span>

namespace navkiln {

/// Fills `colors` with the premultiplied colours of the cells of row `y` at `columns`, which rise and are on the map.
/// Each thread calls a copy of its own.
using RowColors = std::function<void(int y, std::span<const int> columns, QRgb* colors)>;

/// Gives each pixel its cell's colour, or `outside`. The work follows the pixels, whatever the zoom or the map's size.
void fillCells(const Sprite::Surface& surface, const Viewport& view, const GridShape& grid, const RowColors& colors,
               QRgb outside);

/// The same, laid over what is there.
void blendCells(const Sprite::Surface& surface, const Viewport& view, const GridShape& grid, const RowColors& colors);

} // namespace navkiln
