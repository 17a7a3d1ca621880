#include "core/crowd/guard.h"

namespace navkiln {

bool Guard::findWalk(Unit& unit, PlanningCounts& counts, StopToken stop) {
    if (walk_ && nextIndex_ == walk_->size()) {
        walk_.reset();
    }
    if (!walk_ || !paths_->holds(walk_)) {
        nextStop_ = unit.cell == stops_[nextStop_] ? (nextStop_ + 1) % stops_.size() : nextStop_;
        walk_ = paths_->between(unit.cell, stops_[nextStop_], counts, stop);
        nextIndex_ = 0;
    }
    unit.stranded = !walk_;
    return walk_ != nullptr;
}

void Guard::step(Unit& unit, PlanningCounts& counts, StopToken stop) {
    const Topology topology = grid().shape().topology;
    unit.velocity = unit.wanted = {};
    if (!findWalk(unit, counts, stop)) {
        return;
    }
    const std::vector<Cell>& walk = *walk_;
    const Cell target = walk[nextIndex_];
    if (const Move move = grid().moveBetween(walk[nextIndex_ > 0 ? nextIndex_ - 1 : 0], target);
        move.isLink() && unit.cell != target) {
        unit.transit = {target, secondsInLink(move.cost)};
        return;
    }
    constexpr double strollingShare = 0.6;
    const double stride = speedOn(grid().costAt(unit.cell)) * strollingShare * crowdStep;
    const Point left = centreOf(topology, target) - unit.position;
    if (lengthOf(left) <= stride) {
        unit.placeAt(topology, target);
        ++nextIndex_;
        return;
    }
    unit.velocity = unit.wanted = normalised(left) * (stride / crowdStep);
    // A diagonal passes through a corner, which belongs to neither of its ends.
    Point position = unit.position + unit.velocity * crowdStep;
    if (const Cell cell = cellAt(topology, position); cell != unit.cell && cell != target) {
        position = position + unit.velocity * crowdStep;
    }
    unit.position = position;
    unit.cell = cellAt(topology, position);
}

} // namespace navkiln
