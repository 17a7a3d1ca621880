#include "core/base/wording.h"
#include "core/check/breach.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"

namespace navkiln::rules {

namespace {

/// The spawns that cannot reach a goal.
struct CutOffSpawns {
    std::vector<std::string> names; ///< Of the first so many.
    std::vector<Cell> cells;
    std::size_t count = 0;
};

CutOffSpawns spawnsCutOffFrom(CheckContext& context, std::span<const Marker* const> spawns, Cell goal,
                              std::size_t mostListed) {
    const AgentProfile profile(context.level(), {});
    const auto regions = context.walkableRegions(profile);
    const std::vector<bool> leadsThere = context.regionGraph(profile)->flood(std::array{goal}, Way::In);
    CutOffSpawns cutOff;
    for (const Marker* spawn : spawns) {
        const std::uint32_t region = regions->regionOf[context.level().grid.offsetOf(spawn->at)];
        if ((region == Regions::none || !leadsThere[region]) && cutOff.count++ < mostListed) {
            cutOff.names.push_back(spawn->name);
            cutOff.cells.push_back(spawn->at);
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
    std::vector<const Marker*> spawns;
    std::vector<const Marker*> goals;
    for (const Marker& marker : level.markers) {
        if (marker.kind == MarkerKind::Spawn || marker.kind == MarkerKind::Goal) {
            (marker.kind == MarkerKind::Spawn ? spawns : goals).push_back(&marker);
        }
    }
    if (spawns.empty() || goals.empty()) {
        return;
    }

    constexpr std::size_t mostPairsListed = 100'000;
    const std::size_t mostListed = std::max<std::size_t>(mostPairsListed / goals.size(), 1);
    const AgentProfile profile(level, {});
    const auto regions = context.walkableRegions(profile);
    std::map<std::uint32_t, CutOffSpawns> byRegion; // The goals of one region share their answer.
    for (const Marker* goal : goals) {
        const auto [known, isNew] = byRegion.try_emplace(regions->regionOf[level.grid.offsetOf(goal->at)]);
        CutOffSpawns& cutOff = known->second;
        if (isNew) {
            cutOff = spawnsCutOffFrom(context, spawns, goal->at, mostListed);
        }
        if (cutOff.count == 0) {
            continue;
        }
        Finding finding{
            .rule = "goal-unreachable",
            .message = "Agent " + inQuotes(profile.agent) + " cannot reach goal " + inQuotes(goal->name) + " from " +
                       spawnsText(cutOff) +
                       (known->first != Regions::none ? "." : ", since it cannot stand on the goal."),
            .cells = cutOff.cells,
            .entry = EntryRef{Section::Markers, goal->name},
            .data = {{"agent", profile.agent},
                     {"goal", goal->name},
                     {"spawns", cutOff.names},
                     {"spawn_count", static_cast<double>(cutOff.count)}},
        };
        finding.cells.insert(finding.cells.begin(), goal->at);
        finding.explain(explainNoPath(context, profile, cutOff.cells.front(), goal->at));
        context.report(std::move(finding));
    }
}

} // namespace navkiln::rules
