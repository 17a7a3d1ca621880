#include "core/crowd/solver.h"

#include "core/crowd/walls.h"
#include "core/search/analyses/nearest.h"

#include <algorithm>
#include <utility>

namespace navkiln {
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

void walk(const CostGrid& grid, Point velocity, double seconds, Unit& unit) {
    constexpr double longestStride = 0.3;
    const Point before = unit.position;
    slide(grid, unit, limited(velocity * seconds, longestStride));
    unit.velocity = (unit.position - before) * (1 / seconds);
    // Turning and jostling cost every unit a little, which is no jam.
    constexpr double freeFlow = 0.8;
    const double wanted = dot(unit.wanted, unit.wanted);
    unit.heldUp = wanted > 0 ? std::clamp(1 - dot(unit.velocity, unit.wanted) / (wanted * freeFlow), 0.0, 1.0) : 0;
}

} // namespace

Unit& CrowdSolver::add(const Unit& unit) {
    Unit& added = units_.emplace_back(unit);
    added.id = ++lastId_;
    noteNewParameters();
    return added;
}

Unit* CrowdSolver::find(UnitId id) {
    const auto found = std::ranges::lower_bound(units_, id, {}, &Unit::id);
    return found != units_.end() && found->id == id && !found->isRemoved ? &*found : nullptr;
}

void CrowdSolver::remove(Unit& unit) {
    hasRemoved_ = unit.isRemoved = true;
    noteNewParameters();
}

void CrowdSolver::tidy() {
    if (std::exchange(hasRemoved_, false)) {
        std::erase_if(units_, [](const Unit& unit) { return unit.isRemoved; });
    }
}

void CrowdSolver::findExtremes() {
    if (std::exchange(areExtremesKnown_, true)) {
        return;
    }
    tidy();
    largestRadius_ = 0;
    fastestPace_ = 1;
    for (const Unit& unit : units_) {
        largestRadius_ = std::max(largestRadius_, unit.radius);
        fastestPace_ = std::max(fastestPace_, unit.pace);
    }
}

int CrowdSolver::stepsFor(double seconds) {
    findExtremes();
    // A frame that is a rounding error too long is still one step, and one that is next to nothing is none.
    return std::max(seconds > 1e-9 ? 1 : 0, static_cast<int>(std::ceil(seconds * fastestPace_ / crowdStep - 1e-3)));
}

void CrowdSolver::move(const CostGrid& grid, double seconds) {
    findExtremes();
    if (units_.empty()) {
        return;
    }
    neighbourhood_.fill(units_, avoidanceRange(avoidance_, largestRadius_), loop_);
    // Two loops, so that each reads memory in order: first by place, and then by id.
    const std::span bodies = neighbourhood_.bodies();
    velocities_.resize(units_.size());
    inChunks(loop_, bodies.size(), [&](std::size_t index) {
        if (const Neighbourhood::Body& body = bodies[index]; !body.isGuard) {
            velocities_[body.unit] =
                avoidingVelocity(avoidance_, grid, neighbourhood_, body, units_[body.unit], seconds);
        }
    });
    inChunks(loop_, units_.size(), [&](std::size_t index) {
        Unit& unit = units_[index];
        unit.heldUp = 0;
        if (!unit.transit && unit.role != Unit::Role::Guard && grid.canStand(unit.cell)) {
            walk(grid, velocities_[index], seconds, unit);
        }
    });
}

bool leaveWall(const CostGrid& grid, Unit& unit) {
    if (unit.transit && !grid.canStand(unit.transit->to)) {
        unit.transit.reset();
    }
    if (unit.transit || grid.canStand(unit.cell)) {
        return false;
    }
    unit.placeAt(grid.shape().topology, refugeFrom(grid, unit.cell));
    return true;
}

} // namespace navkiln
