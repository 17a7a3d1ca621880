#include "core/bake/obstacles.h"

#include "core/bake/route_plan.h"
#include "core/level/agent_grid.h"
#include "core/text/wording.h"

namespace navkiln {

std::string noPathText(const AgentProfile& profile, const CostGrid& grid, const Marker& from, const Marker& to) {
    std::string text = profile.description() + " has no path from " + inQuotes(from.name) + " to " + inQuotes(to.name);
    for (const Marker* end : {&from, &to}) {
        if (placesOf(grid, end->area()).empty()) {
            return text + ", since it cannot stand " + (end->reach == MarkerReach::Beside ? "beside " : "on ") +
                   inQuotes(end->name);
        }
    }
    return text;
}

std::string brokenLegText(const Level& level, const Route& route, const CostGrid& grid, std::size_t leg) {
    const std::vector<std::string> stops = routeStops(route);
    return "Route " + inQuotes(route.name) + " cannot be baked: " +
           noPathText({level, route.agent, route.closed}, grid, entryNamed(level.markers, "marker", stops[leg]),
                      entryNamed(level.markers, "marker", stops[leg + 1])) +
           ".";
}

std::optional<std::string> blockedFieldText(const Level& level, const Field& field, const CostGrid& grid) {
    if (!placesOf(grid, markerAreas(level, field.goals)).empty()) {
        return std::nullopt;
    }
    return "Field " + inQuotes(field.name) +
           " cannot be baked: " + AgentProfile(level, field.agent, field.closed).description() + " cannot stand on " +
           (field.goals.size() == 1 ? "its goal " : "any of its goals, ") + nameList(field.goals) + ".";
}

} // namespace navkiln
