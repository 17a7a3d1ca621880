#pragma once

#include "core/crowd/navigator.h"
#include "core/crowd/unit.h"

namespace navkiln {

/// Walks one unit round a loop of stops, exactly along the cheapest paths between them.
class Guard {
public:
    Guard(std::vector<Cell> stops, std::shared_ptr<PathCache> paths)
        : stops_(std::move(stops)), paths_(std::move(paths)) {}

    const CostGrid& grid() const { return paths_->grid(); }

    /// For when the unit has been put somewhere else.
    void forgetWalk() { walk_.reset(); }

    void step(Unit& unit, PlanningCounts& counts, StopToken stop);

private:
    /// False when there is nowhere to go.
    bool findWalk(Unit& unit, PlanningCounts& counts, StopToken stop);

    std::vector<Cell> stops_;
    std::shared_ptr<PathCache> paths_;
    std::size_t nextStop_ = 0;
    PathCache::Walk walk_;
    std::size_t nextIndex_ = 0; ///< In the walk.
};

} // namespace navkiln
