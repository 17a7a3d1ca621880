#pragma once

#include "core/level/cell_set.h"
#include "core/level/level.h"

// The sets of cells that tools mark out. They may reach off the map.

namespace navkiln {

constexpr int maxBrushSize = 64;

/// The cells under a brush of `size` cells across that is dragged in a straight line, with no gaps.
CellSet brushStroke(Topology topology, Cell from, Cell to, int size, bool round = true);

/// The ellipse that fills the box.
CellSet ellipseIn(Topology topology, CellRect box);

/// The cells of a set that touch its outside, at a corner too, so that as a wall they leave no gap.
CellSet rimOf(Topology topology, const CellSet& cells);

/// The cells that connect to `start` across cell sides and have its terrain. With a layer, they have its tile too.
CellSet patchAt(const Level& level, Cell start, const TileLayer* layer = nullptr);

} // namespace navkiln
