#include "core/crowd/avoidance.h"

#include "core/crowd/walls.h"

namespace navkiln {
namespace {

constexpr double personalSpace = 2.3; ///< In radii, between centres.
constexpr double horizonSeconds = 0.5;
constexpr double partingSeconds = 0.15; ///< For units that overlap already.
constexpr double wallHorizonSeconds = 0.1;
constexpr std::size_t mostConsidered = 8;

/// The way to another unit. Two on one spot still get opposite ways.
Point wayBetween(const Neighbourhood::Body& self, const Neighbourhood::Body& other) {
    if (other.position != self.position) {
        return normalised(other.position - self.position);
    }
    const Point way = sideNormal(Topology::HexOddR, static_cast<int>((self.unit + other.unit) % 6));
    return self.unit < other.unit ? way : way * -1;
}

} // namespace

void Avoider::steer(const CostGrid& grid, std::span<Unit> units, Avoidance avoidance) {
    const bool orca = avoidance == Avoidance::Orca;
    neighbourhood_.fill(units, orca ? 2 * radius_ + 1.2 : personalSpace * radius_);
    for (const Body& body : neighbourhood_.bodies()) {
        if (Unit& unit = units[body.unit]; !body.isGuard) {
            unit.velocity = orca ? reciprocal(grid, unit, body) : separated(body);
        }
    }
}

Point Avoider::separated(const Body& self) const {
    constexpr double stiffness = 4;
    constexpr double agility = 0.35;
    const double perRange = 1 / (personalSpace * radius_);
    Point wanted = self.wanted;
    Point push;
    neighbourhood_.forEachNear(self, [&](const Body& other) {
        const double distance = lengthOf(other.position - self.position);
        const Point way = distance > 0 ? (other.position - self.position) * (1 / distance) : wayBetween(self, other);
        const double overlap = 1 - distance * perRange;
        push = push - way * (overlap * stiffness);
        // Shoving the unit in front would squeeze a queue into a pile.
        wanted = wanted - way * (std::max(0.0, dot(wanted, way)) * std::min(0.7, 3 * overlap));
    });
    return self.velocity + (wanted + limited(push, 2 * stiffness) - self.velocity) * agility;
}

// Van den Berg, Guy, Lin and Manocha's optimal reciprocal collision avoidance: the relative velocities that collide
// within the horizon form a cone with a round tip, and each of two units makes half of the least change that leaves it.
HalfPlane Avoider::safeFrom(const Body& self, const Body& other) const {
    const Point offset = other.position - self.position;
    const Point closing = self.velocity - other.velocity;
    const double distance = lengthOf(offset);
    const double reach = 2 * radius_;
    const Point way = wayBetween(self, other);

    Point normal = way * -1;
    double depth = (reach - distance) / partingSeconds + dot(closing, way);
    if (distance > reach) {
        const double sine = reach / distance;
        const Point fromTip = closing - offset * (1 / horizonSeconds);
        if (dot(fromTip, way) < -sine * lengthOf(fromTip)) {
            normal = normalised(fromTip);
            depth = reach / horizonSeconds - lengthOf(fromTip);
        } else {
            const double side = dot(closing, rightOf(way)) >= 0 ? 1 : -1;
            normal = rightOf(way) * (side * std::sqrt(1 - sine * sine)) - way * sine;
            depth = -dot(closing, normal);
        }
    }
    return {normal, dot(self.velocity, normal) + depth * (other.overrules(self) ? 1 : 0.5)};
}

Point Avoider::reciprocal(const CostGrid& grid, const Unit& unit, const Body& self) {
    nearest_.clear();
    neighbourhood_.forEachNear(self, [&](const Body& other) {
        const Point offset = other.position - self.position;
        nearest_.emplace_back(dot(offset, offset), &other);
    });
    const auto last = nearest_.begin() + static_cast<std::ptrdiff_t>(std::min(nearest_.size(), mostConsidered));
    std::partial_sort(nearest_.begin(), last, nearest_.end());
    nearest_.erase(last, nearest_.end());

    planes_.clear();
    forEachWall(grid, unit, [&](Point towards, double distance) {
        planes_.push_back({towards * -1, -std::max(0.0, distance - wallClearance) / wallHorizonSeconds, true});
    });
    bool isOpposed = false;
    for (const auto& [distance, other] : nearest_) {
        planes_.push_back(safeFrom(self, *other));
        isOpposed =
            isOpposed || (dot(other->wanted, self.wanted) < 0 && dot(other->position - self.position, self.wanted) > 0);
    }
    // ORCA alone locks two dense streams head to head. Keeping right sorts them into lanes.
    const Point wanted = isOpposed ? self.wanted * 0.7 + rightOf(self.wanted) * 0.7 : self.wanted;
    return nearestAllowed(wanted, speedOn(grid.costAt(unit.cell)), planes_);
}

} // namespace navkiln
