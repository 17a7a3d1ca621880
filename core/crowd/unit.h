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

/// Time spent off the ground, between the ends of a link.
struct Transit {
    Cell to;
    double seconds = 0;
    double elapsed = 0;
};

struct Unit {
    enum class Role : std::uint8_t { Solo, Leader, Follower, Guard };

    Point position; ///< Always in `cell`, where the agent can stand; during a transit, where that began.
    Cell cell;
    Point velocity;
    Point wanted; ///< The velocity that it would take if it were alone.
    Role role = Role::Solo;
    std::uint16_t group = 0; ///< An index among the crowd's streams or, for a guard, its patrols.
    bool stranded = false;
    std::uint8_t headedSides = 0; ///< A bit for each side of its cell that its way leads across.
    std::optional<Transit> transit;
    double toGo = blockedCost;      ///< The field's cost from its cell.
    double leastToGo = blockedCost; ///< The lowest that has been.
    double patience = 1;            ///< Seconds left to lower that, before it counts as stuck.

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
