#include "core/bake/route_plan.h"

#include "core/level/agent_grid.h"
#include "core/search/fields/cheapest_place.h"
#include "core/search/queries/path_finder.h"
#include "core/search/smoothing/smoothing.h"

#include <iterator>

namespace navkiln {

std::vector<std::string> routeStops(const Route& route) {
    std::vector<std::string> stops = route.via;
    if (route.loop && !stops.empty()) {
        stops.push_back(route.via.front());
    }
    return stops;
}

std::vector<Cell> routeStopCells(const Level& level, const Route& route, const CostGrid& grid, StopToken stop) {
    std::vector<Cell> cells;
    for (const Area& area : markerAreas(level, route.via)) {
        cells.push_back(cells.empty() ? startOf(grid, area) : cheapestPlace(grid, cells.back(), area, stop));
    }
    if (route.loop && !cells.empty()) {
        cells.push_back(cells.front());
    }
    return cells;
}

RoutePlan planRoute(const Level& level, const Route& route, const CostGrid& grid, StopToken stop) {
    const std::vector<Cell> stops = routeStopCells(level, route, grid, stop);
    PathFinder finder(grid);
    RoutePlan plan;
    for (std::size_t leg = 0; leg + 1 < stops.size(); ++leg) {
        const Path path = finder.find(stops[leg], stops[leg + 1], Algorithm::Auto, {}, stop);
        if (!path.found) {
            plan.brokenLeg = leg;
            break;
        }
        const auto first = static_cast<std::uint32_t>(leg == 0 ? 0 : plan.cells.size() - 1);
        for (const LinkUse& use : path.links) {
            plan.links.push_back({first + use.arrival, use.link});
        }
        if (route.smooth) {
            std::vector<std::uint32_t> waypoints;
            smoothWalk(grid, path, waypoints);
            std::transform(waypoints.begin() + (leg == 0 ? 0 : 1), waypoints.end(), std::back_inserter(plan.waypoints),
                           [first](std::uint32_t index) { return first + index; });
        }
        plan.cost += path.cost;
        plan.cells.insert(plan.cells.end(), path.cells.begin() + (leg == 0 ? 0 : 1), path.cells.end());
    }
    return plan;
}

} // namespace navkiln
