#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"

#include <span>
#include <vector>

namespace navkiln {

/// Row-major: 1 for each cell that the agent can get to from any of `starts`, by steps and links, and 0 elsewhere.
std::vector<std::uint8_t> reachableFrom(const CostGrid& grid, std::span<const Cell> starts, StopToken stop = {});

/// Row-major: 1 for each cell under the agent, of that size, at some place where it can stand.
std::vector<std::uint8_t> coveredGround(const CostGrid& grid, int agentSize, StopToken stop = {});

} // namespace navkiln
