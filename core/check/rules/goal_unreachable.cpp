#include "core/check/breach.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"
#include "core/text/wording.h"

#include <set>

namespace navkiln::rules {

namespace {

/// The spawns that cannot reach a goal.
struct CutOffSpawns {
    std::vector<std::string> names; ///< Of the first so many.
    std::vector<Cell> cells;
    std::size_t count = 0;
};

/// A spawn, and the cell at which a path from it begins.
using Spawn = std::pair<const Marker*, Cell>;

CutOffSpawns spawnsCutOffFrom(CheckContext& context, std::span<const Spawn> spawns, std::span<const Cell> goal,
                              std::size_t mostListed) {
    const AgentProfile profile(context.level(), {});
    const auto regions = context.walkableRegions(profile);
    const std::vector<bool> leadsThere = context.regionGraph(profile)->flood(goal, Way::In);
    CutOffSpawns cutOff;
    for (const auto& [spawn, start] : spawns) {
        const std::uint32_t region = regions->regionOf[context.level().grid.offsetOf(start)];
        if ((region == Regions::none || !leadsThere[region]) && cutOff.count++ < mostListed) {
            cutOff.names.push_back(spawn->name);
            cutOff.cells.push_back(start);
        }
    }
    return cutOff;
}

std::string spawnsText(const CutOffSpawns& spawns) {
    if (spawns.count > spawns.names.size()) {
        return counted(spawns.count, "spawn") + ", such as " + inQuotes(spawns.names.front());
    }
    return (spawns.count == 1 ? "spawn " : "spawns ") + nameList(spawns.names);
}

} // namespace

void goalUnreachable(CheckContext& context) {
    const Level& level = context.level();
    const AgentProfile profile(level, {});
    std::vector<Spawn> spawns;
    std::vector<const Marker*> goals;
    for (const Marker& marker : level.markers) {
        if (marker.kind == MarkerKind::Spawn && context.isChecked(marker)) {
            spawns.emplace_back(&marker, startOf(*context.grid(profile), marker.area()));
        } else if (marker.kind == MarkerKind::Goal && context.isChecked(marker)) {
            goals.push_back(&marker);
        }
    }
    if (spawns.empty() || goals.empty()) {
        return;
    }

    constexpr std::size_t mostPairsListed = 100'000;
    const std::size_t mostListed = std::max<std::size_t>(mostPairsListed / goals.size(), 1);
    const auto regions = context.walkableRegions(profile);
    std::map<std::set<std::uint32_t>, CutOffSpawns> byRegions; // Goals in the same regions share their answer.
    for (const Marker* goal : goals) {
        const std::vector<Cell> places = placesOf(*context.grid(profile), goal->area());
        std::set<std::uint32_t> around;
        std::ranges::for_each(places,
                              [&](Cell place) { around.insert(regions->regionOf[level.grid.offsetOf(place)]); });
        const auto [known, isNew] = byRegions.try_emplace(std::move(around));
        CutOffSpawns& cutOff = known->second;
        if (isNew) {
            cutOff = spawnsCutOffFrom(context, spawns, places, mostListed);
        }
        if (cutOff.count == 0) {
            continue;
        }
        Finding finding{
            .rule = "goal-unreachable",
            .message = "Agent " + inQuotes(profile.agent) + " cannot reach goal " + inQuotes(goal->name) + " from " +
                       spawnsText(cutOff) + (!places.empty() ? "." : ", since it cannot stand on the goal."),
            .cells = cutOff.cells,
            .entry = EntryRef{Section::Markers, goal->name},
            .data = {{"agent", profile.agent},
                     {"goal", goal->name},
                     {"spawns", cutOff.names},
                     {"spawn_count", static_cast<double>(cutOff.count)}},
        };
        finding.cells.insert(finding.cells.begin(), goal->at);
        finding.explain(explainNoPath(context, profile, cutOff.cells.front(), goal->area()));
        context.report(std::move(finding));
    }
}

} // namespace navkiln::rules
