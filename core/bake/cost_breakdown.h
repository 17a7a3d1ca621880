#pragma once

#include "core/level/level.h"

#include <span>

namespace navkiln {

/// What a walk pays on one terrain, or for one link.
struct CostShare {
    EntryRef source;
    double cost = 0;
    std::size_t steps = 0;
};

/// The most expensive first. A large agent's step counts towards the most expensive terrain under it. `grid` is the
/// agent's.
std::vector<CostShare> costBreakdown(const Level& level, const Agent& agent, const CostGrid& grid,
                                     std::span<const Cell> walk);

} // namespace navkiln
