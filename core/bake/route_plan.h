#pragma once

#include "core/base/stop.h"
#include "core/level/level.h"
#include "core/search/queries/path.h"

#include <optional>
#include <vector>

namespace navkiln {

/// The cheapest way through a route's stops, in order, as far as it gets.
struct RoutePlan : Path {
    std::vector<std::uint32_t> waypoints; ///< Of a smooth route: the indices in `cells` that it goes straight between.
    /// The first leg with no path: from via[leg] to the stop after it.
    std::optional<std::size_t> brokenLeg;
};

/// The route's markers, with the first one again at the end of a loop.
std::vector<std::string> routeStops(const Route& route);

/// The cell at which it makes each of those stops: an area's cheapest place from the stop before. A loop ends where it
/// began. Throws Stopped.
std::vector<Cell> routeStopCells(const Level& level, const Route& route, const CostGrid& grid, StopToken stop = {});

/// `grid` is the route's agent's, with the route's doors closed.
RoutePlan planRoute(const Level& level, const Route& route, const CostGrid& grid, StopToken stop = {});

} // namespace navkiln
