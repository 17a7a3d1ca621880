#include "core/crowd/path_follower.h"

#include <algorithm>
#include <utility>

namespace navkiln {

std::optional<Signpost> PathFollower::from(const CostGrid& grid, Cell cell) {
    if (strandedAt_ == cell || !grid.canStand(cell)) {
        return Signpost{.next = cell};
    }
    // A unit in a crowd is often pushed round a cell, and should not go back for it.
    const bool hasMoved = std::exchange(lastCell_, cell).value_or(cell) != cell;
    if (hasMoved && ahead_.size() > 1 && ahead_.end()[-2] == cell &&
        grid.moveBetween(ahead_.back(), cell).cost != blockedCost) {
        ahead_.pop_back();
    }
    while (ahead_.size() > 1 && ahead_.back() == cell) {
        ahead_.pop_back();
    }
    if (ahead_.back() == cell) {
        return Signpost{goalArrow, cell, 0};
    }
    std::optional<Signpost> best;
    double cheapest = blockedCost;
    grid.forEachOut(grid.layout().indexOf(cell), [&](const Arc& arc) {
        if (cell + arc.offset == ahead_.back() && arc.cost < cheapest) {
            cheapest = arc.cost;
            best = {static_cast<std::uint8_t>(arc.isLink() ? linkArrow : arc.direction), ahead_.back(),
                    static_cast<double>(ahead_.size())};
        }
    });
    return best;
}

bool PathFollower::findWay(Cell cell, PathFinder& finder, const RegionGraph& reach, RegionGraph::Scratch& scratch) {
    strandedAt_ = cell;
    if (!reach.reaches(cell, ahead_.front(), scratch)) {
        return false;
    }
    while (!reach.reaches(cell, ahead_.back(), scratch) || !reach.reaches(ahead_.back(), ahead_.front(), scratch)) {
        ahead_.pop_back();
    }
    givenLeft_ = std::min(givenLeft_, ahead_.size());
    finder.begin(cell, ahead_.back(), Algorithm::Auto, {});
    if (const Path& way = *finder.advance(SIZE_MAX); way.found) {
        ahead_.insert(ahead_.end(), way.cells.rbegin() + 1, way.cells.rend());
        strandedAt_.reset();
    }
    return std::exchange(givenAtLastSearch_, givenLeft_) != givenLeft_;
}

} // namespace navkiln
