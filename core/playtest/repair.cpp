#include "core/playtest/repair.h"

#include "core/search/queries/path_finder.h"

#include <utility>

namespace navkiln {

RepairTrial::Outcome RepairTrial::run(const CostGrid& grid, Cell start, Cell goal, StopToken stop, SearchTrace& trace) {
    // The fresh search goes first, so that being stopped in it loses no record of a repair.
    const std::size_t freshExpanded = PathFinder(grid).find(start, goal, Algorithm::AStar, {}, stop).expanded;
    if (!replanner_ || replanner_->goal() != goal) {
        replanner_.emplace(grid, goal);
        hasFinished_ = false;
    }
    const Path& path = replanner_->replan(grid, start, stop, &trace);
    return {path, !std::exchange(hasFinished_, true), freshExpanded};
}

} // namespace navkiln
