#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"

#include <vector>

namespace navkiln {

/// A division of the cells where an agent can stand.
struct Regions {
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    LargeArray<std::uint32_t> regionOf; ///< Row-major indices in `sizes`; `none` where the agent cannot stand.
    std::vector<std::size_t> sizes;     ///< In cells.

    std::size_t bytes() const { return regionOf.size() * sizeof(std::uint32_t) + sizes.size() * sizeof(std::size_t); }
};

/// Cells are in one region when steps that can be taken back lead from one to the other.
Regions walkableRegions(const CostGrid& grid, StopToken stop = {});

/// Cells are in one region when the agent can get from each to the other, by steps and links.
Regions connectedRegions(const CostGrid& grid, StopToken stop = {});

} // namespace navkiln
