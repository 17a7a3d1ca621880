#pragma once

#include "core/grid/cost_grid.h"
#include "core/search/kernels/tiling.h"

namespace navkiln {

/// A cluster's waypoints, sorted: the ends of links, and enough crossings of its border that any other crossing has one
/// that can be walked to on both sides. Both clusters of a border choose the same ones, from the cells beside it alone.
std::vector<Cell> chooseWaypoints(const CostGrid& grid, const Tiling& tiling, int cluster);

} // namespace navkiln
