#pragma once

#include "core/level/level.h"
#include "core/search/queries/path.h"

#include <span>

namespace navkiln {

/// What a path pays on one terrain, or for one link.
struct CostShare {
    EntryRef source;
    double cost = 0;
    std::size_t steps = 0;
};

/// The most expensive first. A large agent's step counts towards the most expensive terrain under it. `grid` is the
/// agent's.
std::vector<CostShare> costBreakdown(const Level& level, const Agent& agent, const CostGrid& grid, const Path& path);

} // namespace navkiln
