#include "core/base/wording.h"
#include "core/check/breach.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"

namespace navkiln::rules {

void goalUnreachable(CheckContext& context) {
    const Level& level = context.level();
    const AgentProfile profile(level, {});
    std::map<const Marker*, std::vector<std::string>> cutOffSpawns;
    for (const Marker& spawn : level.markers) {
        if (spawn.kind != MarkerKind::Spawn) {
            continue;
        }
        for (const Marker& goal : level.markers) {
            if (goal.kind == MarkerKind::Goal && !context.reaches(profile, spawn.at, goal.at)) {
                cutOffSpawns[&goal].push_back(spawn.name);
            }
        }
    }

    int explanationsLeft = 16; // Each takes a search of the map.
    for (const auto& [goal, spawns] : cutOffSpawns) {
        std::vector<Cell> cells = markerCells(level, spawns);
        cells.insert(cells.begin(), goal->at);
        Finding finding{
            .rule = "goal-unreachable",
            .message = "Agent " + inQuotes(profile.agent) + " cannot reach goal " + inQuotes(goal->name) + " from " +
                       (spawns.size() == 1 ? "spawn " : "spawns ") + nameList(spawns) +
                       (context.grid(profile)->canStand(goal->at) ? "." : ", since it cannot stand on the goal."),
            .cells = std::move(cells),
            .entry = EntryRef{Section::Markers, goal->name},
            .data = {{"agent", profile.agent}, {"goal", goal->name}, {"spawns", spawns}},
        };
        if (explanationsLeft-- > 0) {
            finding.explain(explainNoPath(context, profile, markerCell(level, spawns.front()), goal->at));
        }
        context.report(std::move(finding));
    }
}

} // namespace navkiln::rules
