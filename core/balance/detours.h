#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"

namespace navkiln {

/// What a wall on one cell adds to the cost from a start to its nearest goal.
struct BuildSite {
    Cell cell;
    double extra = 0;      ///< blockedCost when no way is left.
    std::size_t start = 0; ///< The one that loses most; of equals, the first.
};

struct Detours {
    struct Approach {
        double cost = blockedCost;
        std::vector<Cell> cells;
    };

    std::vector<Approach> ways;   ///< By start, with nothing blocked.
    std::vector<BuildSite> cells; ///< Those that add anything, sorted by cell.

    std::size_t bytes() const { return cells.size() * sizeof(BuildSite); }
};

/// Exact for every cell, at about the price of two searches of the map for each start. A start with no way loses
/// nothing. Throws Stopped.
Detours findDetours(const CostGrid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                    StopToken stop = {});

} // namespace navkiln
