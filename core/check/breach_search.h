#pragma once

#include "core/base/stop.h"
#include "core/level/agent_profile.h"

namespace navkiln {

/// What stands between two cells.
struct Breach {
    std::vector<Cell> way;     ///< Empty when no clearing would do.
    std::vector<Cell> blocked; ///< Under the agent somewhere on the way, sorted.
    std::vector<Cell> gap;     ///< The other cells under it, wherever it cannot stand.
    std::vector<Fence> fences; ///< Those that it crosses or stands astride.

    std::size_t bytes() const { return (way.size() + blocked.size() + gap.size()) * sizeof(Cell); }
};

/// The way that has the fewest blocked cells and fences to clear, and of those the fewest steps. For a large agent they
/// are few, but not always the fewest. `grid` is the recipe's. Throws Stopped.
Breach findBreach(const GridRecipe& recipe, const CostGrid& grid, Cell from, const Area& to, StopToken stop);

} // namespace navkiln
