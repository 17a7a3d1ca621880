#pragma once

#include "core/grid/cost_grid.h"
#include "core/grid/plane.h"

#include <optional>

namespace navkiln {

constexpr int crowdStepsInSecond = 30;
constexpr double crowdStep = 1.0 / crowdStepsInSecond;

/// Cells a second on ground of cost 1.
constexpr double walkingPace = 3;

/// Cells a second. The limits keep a unit on extreme ground watchable, and its step well under a cell.
constexpr double speedOn(double cost) {
    return std::clamp(walkingPace / cost, 0.4, 8.0);
}

constexpr double secondsInLink(double cost) {
    return std::min(cost / walkingPace, 10.0);
}

/// In cells. Neighbours on ground that just fits the agent can still pass each other.
constexpr double usualRadius(Topology topology, int agentSize) {
    return 0.27 + (agentSize - 1) * (isHex(topology) ? 0.7 : 0.4);
}

/// They count up from 1, and none is used twice.
using UnitId = std::uint32_t;

/// Time spent off the ground, between the ends of a link.
struct Transit {
    Cell to;
    double seconds = 0;
    double elapsed = 0;
    LinkId link = noLink; ///< As it was numbered when the transit began. None for a diagonal between two walls.
};

struct Unit {
    enum class Role : std::uint8_t { Solo, Leader, Follower, Guard };

    Point position; ///< Always in `cell`, where the agent can stand; during a transit, where that began.
    Cell cell;
    Point velocity;
    Point wanted; ///< The velocity that it would take if it were alone.
    Role role = Role::Solo;
    std::uint32_t group = 0;  ///< What it follows, in a numbering of its owner's.
    std::uint32_t origin = 0; ///< Which start it was placed at.
    bool stranded = false;
    bool isRemoved = false;
    std::uint8_t headedSides = 0; ///< A bit for each side of its cell that its way leads across.
    std::optional<Transit> transit;
    double toGo = blockedCost;      ///< The field's cost from its cell.
    double leastToGo = blockedCost; ///< The lowest that has been.
    Cell furthest;                  ///< Where that was.
    double patience = 1;            ///< Seconds left to lower that, before it counts as stuck.

    UnitId id = 0;
    double radius = 0;
    double pace = 1;   ///< Its speed over that of speedOn().
    double heldUp = 0; ///< The share of its last step that it lost to others.

    double topSpeed(const CostGrid& grid) const { return speedOn(grid.costAt(cell)) * pace; }
    /// For when it is given another field to the same goals. Walking the same cells again must not count as progress,
    /// or a jam could last for ever.
    template <typename Field>
    void measureBy(const Field& field) {
        leastToGo = leastToGo == blockedCost ? leastToGo : field.at(furthest).cost;
    }

    /// Avoidance alone lets units wedge each other for ever, as in an arch over a door. So a unit that is stuck stops
    /// giving way to those of a higher rank number, and the first in any jam always moves.
    double rank() const { return role == Role::Leader ? -1 : wanted == Point() ? blockedCost : toGo; }

    void placeAt(Topology topology, Cell place) {
        cell = place;
        position = centreOf(topology, place);
        transit.reset();
    }
};

} // namespace navkiln
