#pragma once

#include "app/render/overlay.h"
#include "app/render/sprite.h"
#include "app/render/viewport.h"

namespace navkiln {

/// Fades out as cells get too small for it.
void drawGridLines(const Sprite::Surface& surface, const Viewport& view, const GridShape& grid);

/// One arrow a cell or, zoomed out, one for each block of cells.
void drawArrows(const Sprite::Surface& surface, const Viewport& view, const Overlay& overlay);

/// The number that the Costs style writes in a cell.
Sprite costLabel(double cost, double zoom);

} // namespace navkiln
