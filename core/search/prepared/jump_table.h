#pragma once

#include "core/base/large_array.h"
#include "core/grid/cost_grid.h"

namespace navkiln {

/// By direction: the steps from a cell to the next jump point or, as zero or less, to where the line ends without one.
using JumpRow = std::array<std::int16_t, 8>;

/// A row for each index in the grid's layout. It is empty unless the grid is square8, has one cost and no links, and
/// has ticks that are coarse enough for JumpSearch.
LargeArray<JumpRow> makeJumpTable(const CostGrid& grid);

} // namespace navkiln
