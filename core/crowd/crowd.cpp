#include "core/crowd/crowd.h"

#include "core/crowd/placement.h"
#include "core/crowd/steering.h"
#include "core/crowd/walls.h"
#include "core/search/analyses/nearest.h"

#include <utility>

namespace navkiln {

using Role = Unit::Role;

namespace {

/// Where a unit goes that is walled in: not through a fence, if a side is open.
Cell refugeFrom(const CostGrid& grid, Cell cell) {
    for (int side = 0; grid.hasFences() && side < sideCount(grid.shape().topology); ++side) {
        if (const Cell next = neighbour(grid.shape().topology, cell, side);
            grid.canStand(next) && !grid.isBarred(grid.layout().indexOf(cell), side)) {
            return next;
        }
    }
    return nearestStandable(grid, cell).value_or(cell);
}

} // namespace

Crowd::Crowd(std::shared_ptr<const CostGrid> grid, int agentSize, std::uint32_t seed)
    : grid_(std::move(grid)), radius_(0.27 + (agentSize - 1) * (isHex(grid_->shape().topology) ? 0.7 : 0.4)),
      random_(seed), avoider_(radius_), delays_(grid_->shape().cellCount()) {}

void Crowd::addStream(const Stream& stream) {
    for (Unit unit : placeUnits(*grid_, stream.starts, stream.goals, stream.units, radius_, random_)) {
        unit.group = static_cast<std::uint16_t>(flows_.size());
        unit.role = stream.inFormation ? Role::Follower : Role::Solo;
        units_.push_back(unit);
    }
    flows_.push_back(
        {SharedField(stream.goals), stream.inFormation ? std::optional(Formation(radius_)) : std::nullopt});
}

void Crowd::addPatrol(std::vector<Cell> stops, std::shared_ptr<PathCache> paths) {
    Unit& unit = units_.emplace_back(Unit{.role = Role::Guard, .group = static_cast<std::uint16_t>(guards_.size())});
    unit.placeAt(grid_->shape().topology, stops.front());
    guards_.emplace_back(std::move(stops), std::move(paths));
    leaveWall(unit);
}

void Crowd::setGoals(std::size_t stream, std::vector<Cell> goals) {
    flows_[stream].field = SharedField(std::move(goals));
}

void Crowd::changeGrid(std::shared_ptr<const CostGrid> grid) {
    const GridChange change(*grid_, *grid);
    grid_ = std::move(grid);
    counts_.mapChanges += change.isNothing() ? 0 : 1;
    for (Flow& flow : flows_) {
        flow.field.noteChange(*grid_, change);
    }
    for (Unit& unit : units_) {
        leaveWall(unit);
    }
}

void Crowd::leaveWall(Unit& unit) {
    const CostGrid& grid = unit.role == Role::Guard ? guards_[unit.group].grid() : *grid_;
    if (unit.transit && !grid.canStand(unit.transit->to)) {
        unit.transit.reset();
    }
    if (!grid.canStand(unit.cell)) {
        unit.placeAt(grid.shape().topology, refugeFrom(grid, unit.cell));
        if (unit.role == Role::Guard) {
            guards_[unit.group].forgetWalk();
        }
    }
}

std::size_t Crowd::stranded() const {
    return std::ranges::count_if(units_, [](const Unit& unit) { return unit.stranded && unit.role != Role::Guard; });
}

const FlowField& Crowd::fieldAt(const Unit& unit, StopToken stop) {
    return flows_[unit.group].field.from(unit.cell, *grid_, counts_, stop);
}

void Crowd::step(StopToken stop) {
    if (std::exchange(fieldsSeen_, counts_.fieldsBuilt) != counts_.fieldsBuilt) {
        for (Unit& unit : units_) {
            unit.leastToGo = blockedCost;
        }
    }
    for (Unit& unit : units_) {
        plan(unit, stop);
    }
    for (std::size_t stream = 0; stream < flows_.size(); ++stream) {
        if (flows_[stream].formation) {
            formUp(stream, stop);
        }
    }
    avoider_.steer(*grid_, units_, avoidance_);
    for (Unit& unit : units_) {
        move(unit);
    }
    arrived_ += std::erase_if(units_, [&](const Unit& unit) {
        const bool isDone = unit.toGo == 0 && hasArrived(fieldAt(unit, stop), unit);
        if (isDone && unit.role == Role::Leader) {
            flows_[unit.group].formation.reset();
        }
        return isDone;
    });
    if (++steps_ % crowdStepsInSecond == 0) {
        arrivals_.push_back(arrived_);
    }
}

void Crowd::plan(Unit& unit, StopToken stop) {
    if (unit.transit) {
        unit.transit->elapsed += crowdStep;
        if (unit.transit->elapsed >= unit.transit->seconds) {
            unit.placeAt(grid_->shape().topology, unit.transit->to);
        }
    } else if (unit.role == Role::Guard) {
        guards_[unit.group].step(unit, counts_, stop);
    } else if (grid_->canStand(unit.cell)) {
        const bool wasStranded = unit.stranded;
        const std::size_t built = counts_.fieldsBuilt;
        followField(*grid_, fieldAt(unit, stop), unit);
        counts_.failuresRemembered += wasStranded && unit.stranded && built == counts_.fieldsBuilt ? 1 : 0;
    } else {
        unit = {.position = unit.position, .cell = unit.cell, .role = unit.role, .group = unit.group, .stranded = true};
    }
}

void Crowd::formUp(std::size_t stream, StopToken stop) {
    // In order of their way to go, so that nobody has to overtake to reach a place.
    std::vector<std::pair<double, Unit*>> squad;
    Unit* leader = nullptr;
    for (Unit& unit : units_) {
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

void Crowd::move(Unit& unit) {
    if (unit.transit || unit.role == Role::Guard) {
        return;
    }
    constexpr double longestStride = 0.3;
    const Point before = unit.position;
    slide(*grid_, unit, limited(unit.velocity * crowdStep, longestStride));
    unit.velocity = (unit.position - before) * crowdStepsInSecond;
    if (const double wanted = dot(unit.wanted, unit.wanted); wanted > 0) {
        // Turning and jostling cost every unit a little, which is no jam.
        constexpr double freeFlow = 0.8;
        const double lost = std::clamp(1 - dot(unit.velocity, unit.wanted) / wanted / freeFlow, 0.0, 1.0);
        delays_[grid_->shape().offsetOf(unit.cell)] += static_cast<float>(lost * crowdStep);
    }
}

} // namespace navkiln
