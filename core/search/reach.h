#pragma once

#include "core/grid/cost_grid.h"
#include "core/grid/stop.h"

#include <span>
#include <vector>

namespace navkiln {

/// Row-major: 1 for each cell that the agent can get to from any of `starts`, by steps and links, and 0 elsewhere.
std::vector<std::uint8_t> reachableFrom(const CostGrid& grid, std::span<const Cell> starts, StopToken stop = {});

} // namespace navkiln
