#include "core/crowd/crowd.h"

#include "core/crowd/placement.h"
#include "core/crowd/steering.h"

#include <utility>

namespace navkiln {

using Role = Unit::Role;

Crowd::Crowd(std::shared_ptr<const CostGrid> grid, int agentSize, std::uint32_t seed)
    : grid_(std::move(grid)), radius_(usualRadius(grid_->shape().topology, agentSize)), random_(seed),
      delays_(grid_->shape().cellCount()) {}

void Crowd::addStream(const Stream& stream) {
    const auto firstCohort = static_cast<std::uint32_t>(cohorts_.size());
    cohorts_.resize(firstCohort + stream.starts.size());
    everyone_.units += stream.units;
    for (Unit unit : placeUnits(*grid_, stream.starts, stream.goals, stream.units, radius_, random_)) {
        unit.group = static_cast<std::uint32_t>(flows_.size());
        unit.role = stream.inFormation ? Role::Follower : Role::Solo;
        unit.radius = radius_;
        unit.origin += firstCohort;
        ++cohorts_[unit.origin].units;
        solver_.add(unit);
    }
    flows_.push_back(
        {SharedField(stream.goals), stream.inFormation ? std::optional(Formation(radius_)) : std::nullopt});
}

void Crowd::addPatrol(std::vector<Cell> stops, std::shared_ptr<PathCache> paths) {
    Unit& unit =
        solver_.add({.role = Role::Guard, .group = static_cast<std::uint32_t>(guards_.size()), .radius = radius_});
    unit.placeAt(grid_->shape().topology, stops.front());
    guards_.emplace_back(std::move(stops), std::move(paths));
    keepOnGround(unit);
}

void Crowd::setGoals(std::size_t stream, std::vector<Cell> goals) {
    flows_[stream].field = SharedField(std::move(goals));
    flows_[stream].aroundJams.reset();
}

void Crowd::changeGrid(std::shared_ptr<const CostGrid> grid) {
    const GridChange change(*grid_, *grid);
    grid_ = std::move(grid);
    counts_.mapChanges += change.isNothing() ? 0 : 1;
    for (Flow& flow : flows_) {
        flow.field.noteChange(*grid_, change);
        if (!change.isNothing()) {
            flow.aroundJams.reset();
        }
    }
    for (Unit& unit : solver_.units()) {
        keepOnGround(unit);
    }
}

void Crowd::keepOnGround(Unit& unit) {
    if (unit.role != Role::Guard) {
        leaveWall(*grid_, unit);
    } else if (Guard& guard = guards_[unit.group]; leaveWall(guard.grid(), unit)) {
        guard.forgetWalk();
    }
}

std::size_t Crowd::stranded() const {
    return std::ranges::count_if(units(), [](const Unit& unit) { return unit.stranded && unit.role != Role::Guard; });
}

const FlowField& Crowd::fieldAt(const Unit& unit, StopToken stop) {
    Flow& flow = flows_[unit.group];
    return flow.aroundJams ? *flow.aroundJams : flow.field.from(unit.cell, *grid_, counts_, stop);
}

void Crowd::step(StopToken stop) {
    if (std::exchange(fieldsSeen_, counts_.fieldsBuilt) != counts_.fieldsBuilt) {
        for (Unit& unit : solver_.units()) {
            unit.leastToGo = blockedCost;
        }
    }
    const Topology topology = grid_->shape().topology;
    solver_.plan(topology, crowdStep, [&](Unit& unit) { plan(unit, stop); });
    for (std::size_t stream = 0; stream < flows_.size(); ++stream) {
        if (flows_[stream].formation) {
            formUp(stream, stop);
        }
    }
    solver_.move(*grid_, crowdStep);
    for (Unit& unit : solver_.units()) {
        delays_[grid_->shape().offsetOf(unit.cell)] += static_cast<float>(unit.heldUp * crowdStep);
        if (unit.toGo == 0 && hasArrived(topology, fieldAt(unit, stop).at(unit.cell), unit)) {
            if (unit.role == Role::Leader) {
                flows_[unit.group].formation.reset();
            }
            for (Cohort* cohort : {&everyone_, &cohorts_[unit.origin]}) {
                ++cohort->arrived;
                cohort->lastSeconds = seconds() + crowdStep;
                cohort->totalSeconds += cohort->lastSeconds;
            }
            solver_.remove(unit);
        }
    }
    solver_.tidy();
    if (routing_ == Routing::Congestion && congestion_.note(grid_->layout(), units(), crowdStep)) {
        routeAroundJams(stop);
    }
    if (++steps_ % crowdStepsInSecond == 0) {
        const auto note = [](Cohort& cohort) { cohort.arrivals.push_back(cohort.arrived); };
        note(everyone_);
        std::ranges::for_each(cohorts_, note);
    }
}

void Crowd::plan(Unit& unit, StopToken stop) {
    if (unit.role == Role::Guard) {
        guards_[unit.group].step(unit, counts_, stop);
    } else {
        const bool wasStranded = unit.stranded;
        const std::size_t built = counts_.fieldsBuilt;
        follow(*grid_, fieldAt(unit, stop).at(unit.cell), crowdStep, unit);
        counts_.failuresRemembered += wasStranded && unit.stranded && built == counts_.fieldsBuilt ? 1 : 0;
    }
}

void Crowd::formUp(std::size_t stream, StopToken stop) {
    // In order of their way to go, so that nobody has to overtake to reach a place.
    std::vector<std::pair<double, Unit*>> squad;
    Unit* leader = nullptr;
    for (Unit& unit : solver_.units()) {
        if (unit.role != Role::Guard && unit.group == stream && !unit.stranded) {
            squad.emplace_back(unit.toGo, &unit);
            leader = unit.role == Role::Leader ? &unit : leader;
        }
    }
    if (squad.empty()) {
        return;
    }
    std::ranges::sort(squad);
    if (leader == nullptr) {
        leader = squad.front().second;
        leader->role = Role::Leader;
    }
    std::erase_if(squad, [&](const auto& member) { return member.second == leader; });

    std::vector<Unit*> followers(squad.size());
    std::ranges::transform(squad, followers.begin(), &std::pair<double, Unit*>::second);
    flows_[stream].formation->march(*grid_, fieldAt(*leader, stop), *leader, followers);
}

void Crowd::routeAroundJams(StopToken stop) {
    const CostGrid priced = congestion_.priced(*grid_);
    for (Flow& flow : flows_) {
        flow.aroundJams.emplace(priced, flow.field.goals(), stop);
        ++counts_.fieldsBuilt;
        ++fieldsSeen_;
    }
    for (Unit& unit : solver_.units()) {
        if (unit.role != Role::Guard) {
            unit.measureBy(*flows_[unit.group].aroundJams);
        }
    }
}

} // namespace navkiln
