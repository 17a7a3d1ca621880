#include "core/base/wording.h"
#include "core/check/rules/rules.h"
#include "core/grid/plane.h"
#include "core/search/analyses/nearest.h"

namespace navkiln::rules {
namespace {

/// Farther than this, a moved marker would no longer mean what the designer meant.
constexpr int farthestMove = 64;

/// For the first agent that has room nearby.
std::vector<Fix> moveFixes(CheckContext& context, const Marker& marker) {
    for (const Agent& agent : context.level().agents) {
        if (const auto cell = nearestStandable(*context.grid(agent), marker.at, farthestMove)) {
            return {moveMarkerFix("Move it to " + cellText(*cell), marker.name, *cell)};
        }
    }
    return {};
}

} // namespace

void markerBlocked(CheckContext& context) {
    const Level& level = context.level();
    for (const Marker& marker : level.markers) {
        context.stop().throwIfRequested();
        if (std::ranges::any_of(level.agents,
                                [&](const Agent& agent) { return context.grid(agent)->canStand(marker.at); })) {
            continue;
        }
        const Terrain& terrain = level.terrainAt(marker.at);
        const bool solid =
            std::ranges::all_of(level.agents, [&](const Agent& agent) { return agent.costOf(terrain) == blockedCost; });
        context.report({
            .rule = "marker-blocked",
            .message = "No agent can stand on marker " + inQuotes(marker.name) + " at " + cellText(marker.at) + ": " +
                       (solid ? inQuotes(terrain.name) + " is blocked." : "there is too little room around it."),
            .cells = {marker.at},
            .entry = EntryRef{Section::Markers, marker.name},
            .data = {{"marker", marker.name}},
            .fixes = moveFixes(context, marker),
        });
    }
}

} // namespace navkiln::rules
