#pragma once

#include "core/grid/cost_grid.h"

namespace navkiln {

/// What it costs to walk from each of the cells to each, without leaving the box: a row for each start, and infinite
/// where there is no way.
std::vector<float> costsWithin(const CostGrid& grid, CellRect box, std::span<const Cell> cells);

} // namespace navkiln
