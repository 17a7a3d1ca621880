#include "core/check/world/world_rules.h"
#include "core/text/wording.h"

namespace navkiln::rules {
namespace {

bool isReached(const WorldContext& context, int level, std::span<const Cell> places) {
    return std::ranges::any_of(places, [&](Cell cell) { return context.reach.reaches({level, cell}); });
}

/// Whether a finding of the level's own rule still holds when portals and edges may be taken.
bool holdsInWorld(const WorldContext& context, int level, const Finding& finding) {
    const WorldLevel& member = context.world.levels[level];
    if (*findFact<std::string>(finding.data, "agent") != context.grids.agent()) {
        return true;
    }
    const std::vector<Cell> places = context.grids.placesOf({member.name, std::nullopt, finding.entry->name});
    const bool startReaches = isReached(context, level, places);
    const std::vector<std::string>& spawns = *findFact<std::vector<std::string>>(finding.data, "spawns");
    for (std::size_t index = 0; index < spawns.size(); ++index) {
        const bool isExcused = startReaches && findNamed(member.level->markers, spawns[index]) == nullptr;
        // The goal's own cell comes first.
        if (!isExcused && !context.reach.leadsTo({level, finding.cells[index + 1]}, level, places)) {
            return true;
        }
    }
    return false;
}

} // namespace

void judgeGoalsInWorld(const WorldContext& context, int level, std::vector<Finding>& findings) {
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.rule == "goal-unreachable" && !holdsInWorld(context, level, finding);
    });
    const WorldLevel& member = context.world.levels[level];
    for (const Marker& marker : member.level->markers) {
        if (marker.kind != MarkerKind::Goal || marker.reach == MarkerReach::None ||
            !context.reach.reachesLevel(level)) {
            continue;
        }
        const EntryRef entry{Section::Markers, marker.name};
        const std::vector<Cell> places = context.grids.placesOf({member.name, std::nullopt, marker.name});
        const bool isReported = std::ranges::any_of(findings, [&](const Finding& finding) {
            return finding.rule == "goal-unreachable" && finding.entry == entry;
        });
        if (!places.empty() && !isReached(context, level, places) && !isReported) {
            findings.push_back(
                {.rule = "goal-unreachable",
                 .message = "Agent " + inQuotes(context.grids.agent()) + " gets to " + inQuotes(member.name) +
                            ", but not to its goal " + inQuotes(marker.name) +
                            ": each way there begins where the start does not reach, or crosses a forced portal.",
                 .cells = {marker.at},
                 .entry = entry,
                 .data = {{"agent", context.grids.agent()},
                          {"goal", marker.name},
                          {"spawns", std::vector<std::string>{"the world's start"}},
                          {"spawn_count", 1.0}}});
        }
    }
}

} // namespace navkiln::rules
