#pragma once

#include "core/grid/cost_grid.h"

#include <vector>

namespace navkiln {

/// What differs between two grids. Whoever makes a grid after an edit hands the edit's area to its constructor, as a
/// GroundEdit. Only those areas are then compared, however many grids lie between the two; without them, the whole map.
struct GridChange {
    GridChange() = default;
    GridChange(const CostGrid& before, const CostGrid& after);
    /// For a grid that was changed in place. The rectangles hold the edited cells, and both ends of each edited link.
    GridChange(const CostGrid& after, std::span<const CellRect> edited);

    static GridChange everything() {
        GridChange change;
        change.isEverything = true;
        return change;
    }

    bool isNothing() const { return !isEverything && cells.empty(); }

    /// The shapes differ, or so much does that nothing is worth keeping. `cells` is then empty.
    bool isEverything = false;
    /// Those whose cost may differ, or a move out of or into them. Some are listed twice.
    std::vector<CellIndex> cells;
};

} // namespace navkiln
