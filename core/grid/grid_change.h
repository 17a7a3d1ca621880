#pragma once

#include "core/grid/cost_grid.h"

#include <vector>

namespace navkiln {

/// What differs between two grids. Whoever makes a grid after an edit hands the edit's area to its constructor, as a
/// GroundEdit. Only those areas are then compared, however many grids lie between the two; without them, the whole map.
struct GridChange {
    GridChange(const CostGrid& before, const CostGrid& after);

    bool isNothing() const { return !isEverything && cells.empty(); }

    /// The shapes differ, or so much does that nothing is worth keeping. `cells` is then empty.
    bool isEverything = false;
    /// Those whose cost may differ, or a move out of or into them. Some are listed twice.
    std::vector<CellIndex> cells;
};

} // namespace navkiln
