#include "core/check/breach.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"
#include "core/text/wording.h"

#include <iterator>
#include <set>

namespace navkiln::rules {
namespace {

/// A marker that some agent could stand at, and that none has been seen to reach.
struct CutOffMarker {
    const Marker* marker;
    const Agent* agent = nullptr; ///< The first with a place there and at a spawn.
    Cell spawn;
};

/// Drops the markers that the agent reaches.
void dropReached(CheckContext& context, const Agent& agent, std::vector<CutOffMarker>& markers) {
    const Level& level = context.level();
    const AgentProfile profile(level, agent.name);
    const auto grid = context.grid(profile);
    const std::vector<Cell> spawns = placesOf(*grid, areasOfKind(level, MarkerKind::Spawn));
    if (spawns.empty()) {
        return;
    }
    const auto regions = context.walkableRegions(profile);
    const std::vector<bool> reached = context.regionGraph(profile)->flood(spawns, Way::Out);
    const auto isReached = [&](Cell place) { return reached[regions->regionOf[level.grid.offsetOf(place)]]; };
    std::vector<CutOffMarker> left;
    for (const CutOffMarker& each : markers) {
        if (const std::vector<Cell> places = placesOf(*grid, each.marker->area());
            std::ranges::none_of(places, isReached)) {
            left.push_back(each.agent == nullptr && !places.empty() ? CutOffMarker{each.marker, &agent, spawns.front()}
                                                                    : each);
        }
    }
    markers = std::move(left);
}

} // namespace

void markerUnreachable(CheckContext& context) {
    const Level& level = context.level();
    // A check says for itself whether it is meant to be reached.
    std::set<std::string_view> checked;
    std::ranges::transform(level.checks, std::inserter(checked, checked.end()), &Check::to);
    std::vector<CutOffMarker> markers;
    for (const Marker& marker : level.markers) {
        if (marker.kind != MarkerKind::Spawn && marker.kind != MarkerKind::Goal && context.isChecked(marker) &&
            !checked.contains(marker.name)) {
            markers.push_back({&marker});
        }
    }
    for (auto agent = level.agents.begin(); agent != level.agents.end() && !markers.empty(); ++agent) {
        dropReached(context, *agent, markers);
    }
    for (const auto& [marker, agent, spawn] : markers) {
        if (agent == nullptr) {
            continue; // There is no spawn, or it is marker-blocked.
        }
        Finding finding{.rule = "marker-unreachable",
                        .severity = Severity::Warning,
                        .message =
                            "No spawn reaches marker " + inQuotes(marker->name) + " at " + cellText(marker->at) + ".",
                        .cells = {marker->at},
                        .entry = EntryRef{Section::Markers, marker->name},
                        .data = {{"marker", marker->name}}};
        finding.explain(explainNoPath(context, {level, agent->name}, spawn, marker->area()));
        context.report(std::move(finding));
    }
}

} // namespace navkiln::rules
