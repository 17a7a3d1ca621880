#include "core/crowd/avoidance.h"

#include "core/crowd/half_planes.h"
#include "core/crowd/walls.h"

namespace navkiln {
namespace {

using Body = Neighbourhood::Body;

constexpr double personalSpace = 1.15; ///< Between two centres, over the sum of their radii.
constexpr double horizonSeconds = 0.5;
constexpr double partingSeconds = 0.15; ///< For units that overlap already.
constexpr double wallHorizonSeconds = 0.1;
constexpr std::size_t mostConsidered = 8;

/// The way to another unit. Two on one spot still get opposite ways.
Point wayBetween(const Body& self, const Body& other) {
    if (other.position != self.position) {
        return normalised(other.position - self.position);
    }
    const Point way = sideNormal(Topology::HexOddR, static_cast<int>((self.unit + other.unit) % 6));
    return self.unit < other.unit ? way : way * -1;
}

Point separated(const Neighbourhood& neighbourhood, const Body& self, double seconds) {
    constexpr double stiffness = 4;
    const double agility = 0.35 * (seconds / crowdStep) * self.agility;
    Point wanted = self.wanted;
    Point push;
    neighbourhood.forEachNear(self, [&](const Body& other) {
        const double distance = lengthOf(other.position - self.position);
        const Point way = distance > 0 ? (other.position - self.position) * (1 / distance) : wayBetween(self, other);
        const double overlap = std::max(0.0, 1 - distance / (personalSpace * (self.radius + other.radius)));
        push = push - way * (overlap * stiffness);
        // Shoving the unit in front would squeeze a queue into a pile.
        wanted = wanted - way * (std::max(0.0, dot(wanted, way)) * std::min(0.7, 3 * overlap));
    });
    return self.velocity + (wanted + limited(push, 2 * stiffness) - self.velocity) * agility;
}

// Van den Berg, Guy, Lin and Manocha's optimal reciprocal collision avoidance: the relative velocities that collide
// within the horizon form a cone with a round tip, and each of two units makes half of the least change that leaves it.
HalfPlane safeFrom(const Body& self, const Body& other) {
    const Point offset = other.position - self.position;
    const Point closing = self.velocity - other.velocity;
    const double distance = lengthOf(offset);
    const double reach = self.radius + other.radius;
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

Point reciprocal(const CostGrid& grid, const Neighbourhood& neighbourhood, const Body& self, const Unit& unit) {
    std::array<std::pair<double, const Body*>, Neighbourhood::mostNear> near;
    std::size_t nearCount = 0;
    neighbourhood.forEachNear(self, [&](const Body& other) {
        const Point offset = other.position - self.position;
        near[nearCount++] = {dot(offset, offset), &other};
    });
    const std::span nearest = std::span(near).first(std::min(nearCount, mostConsidered));
    std::partial_sort(near.data(), near.data() + nearest.size(), near.data() + nearCount);

    std::array<HalfPlane, hexDirections.size() + mostConsidered> planes;
    std::size_t planeCount = 0;
    forEachWall(grid, unit, [&](Point towards, double distance) {
        planes[planeCount++] = {towards * -1,
                                -std::max(0.0, distance - wallClearance) / wallHorizonSeconds * self.agility, true};
    });
    bool isOpposed = false;
    for (const auto& [distance, other] : nearest) {
        planes[planeCount++] = safeFrom(self, *other);
        isOpposed =
            isOpposed || (dot(other->wanted, self.wanted) < 0 && dot(other->position - self.position, self.wanted) > 0);
    }
    // ORCA alone locks two dense streams head to head. Keeping right sorts them into lanes.
    const Point wanted = isOpposed ? self.wanted * 0.7 + rightOf(self.wanted) * 0.7 : self.wanted;
    return nearestAllowed(wanted, unit.topSpeed(grid), std::span(planes).first(planeCount));
}

} // namespace

double avoidanceRange(Avoidance avoidance, double largestRadius) {
    return avoidance == Avoidance::Orca ? 2 * largestRadius + 1.2 : personalSpace * 2 * largestRadius;
}

Point avoidingVelocity(Avoidance avoidance, const CostGrid& grid, const Neighbourhood& neighbourhood, const Body& self,
                       const Unit& unit, double seconds) {
    return avoidance == Avoidance::Orca ? reciprocal(grid, neighbourhood, self, unit)
                                        : separated(neighbourhood, self, seconds);
}

} // namespace navkiln
