#include "core/check/rules/rules.h"
#include "core/search/analyses/nearest.h"
#include "core/text/wording.h"

namespace navkiln::rules {
namespace {

/// Farther than this, a moved marker would no longer mean what the designer meant.
constexpr int farthestMove = 64;

/// For each cell, where the first agent that has room nearby can stand.
std::vector<std::optional<Cell>> nearestRoom(CheckContext& context, const std::vector<Cell>& cells) {
    std::vector<std::optional<Cell>> found(cells.size());
    for (const Agent& agent : context.level().agents) {
        if (std::ranges::count(found, std::optional<Cell>()) == 0) {
            break;
        }
        found = *context.search({context.level(), agent.name}, std::pair(cells, found), [&](const CostGrid& grid) {
            for (std::size_t index = 0; index < cells.size(); ++index) {
                context.stop().throwIfRequested();
                found[index] = found[index] ? found[index] : nearestStandable(grid, cells[index], farthestMove);
            }
            return found;
        });
    }
    return found;
}

std::string blockedText(const Level& level, const Marker& marker) {
    const std::string which = " marker " + inQuotes(marker.name) + " at " + cellText(marker.at);
    if (marker.reach == MarkerReach::Beside) {
        return "No agent can stand on or beside" + which + ": each side is blocked or fenced, or has too little room.";
    }
    if (!marker.area().isOneCell()) {
        return "No agent can stand anywhere in" + which + ".";
    }
    const Terrain& terrain = level.terrainAt(marker.at);
    const bool solid =
        std::ranges::all_of(level.agents, [&](const Agent& agent) { return agent.costOf(terrain) == blockedCost; });
    return "No agent can stand on" + which + ": " +
           (solid ? inQuotes(terrain.name) + " is blocked." : "there is too little room around it.");
}

} // namespace

void markerBlocked(CheckContext& context) {
    const Level& level = context.level();
    std::vector<const Marker*> blocked;
    std::vector<Cell> cells;
    for (const Marker& marker : level.markers) {
        const auto hasPlace = [&](const Agent& agent) {
            return !placesOf(*context.grid(agent), marker.area()).empty();
        };
        if (context.isChecked(marker) && std::ranges::none_of(level.agents, hasPlace)) {
            blocked.push_back(&marker);
            cells.push_back(marker.at);
        }
    }
    const std::vector<std::optional<Cell>> room = nearestRoom(context, cells);
    for (std::size_t index = 0; index < blocked.size(); ++index) {
        const Marker& marker = *blocked[index];
        context.report({
            .rule = "marker-blocked",
            .message = blockedText(level, marker),
            .cells = {marker.at},
            .entry = EntryRef{Section::Markers, marker.name},
            .data = {{"marker", marker.name}},
            .fixes = room[index]
                         ? std::vector{moveMarkerFix("Move it to " + cellText(*room[index]), marker.name, *room[index])}
                         : std::vector<Fix>(),
        });
    }
}

} // namespace navkiln::rules
