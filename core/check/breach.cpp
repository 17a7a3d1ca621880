#include "core/check/breach.h"

#include "core/check/breach_search.h"
#include "core/level/agent_grid.h"
#include "core/level/edits/edits.h"
#include "core/text/wording.h"

#include <iterator>

namespace navkiln {
namespace {

/// Paints the commonest ground that the agent can walk on, and removes the tiles that painted what was there.
std::vector<Fix> clearingFixes(const Level& level, const Agent& agent, const std::vector<Cell>& cells) {
    std::vector<std::size_t> counts = terrainCounts(level);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        counts[index] = agent.costOf(level.terrains[index]) == blockedCost ? 0 : counts[index] + 1;
    }
    const auto commonest = std::ranges::max_element(counts);
    if (*commonest == 0) {
        return {};
    }
    const auto clear = [cells, name = level.terrains[commonest - counts.begin()].name](Level& edited) {
        const int ground = indexOfNamed(edited.terrains, name);
        for (const Cell cell : cells) {
            if (ground < 0 || !edited.grid.contains(cell)) {
                continue;
            }
            for (TileLayer& layer : edited.tileLayers) {
                const Tile tile = layer.tiles.at(cell);
                if (!tile.empty() && edited.tilesets[tile.tileset()].terrains.contains(tile.index())) {
                    layer.tiles.set(cell, {});
                }
            }
            edited.cells.set(cell, static_cast<std::uint8_t>(ground));
        }
    };
    return {{"Clear " + counted(cells.size(), "cell"), clear}};
}

std::optional<Explanation> explainClosedDoor(CheckContext& context, const AgentProfile& profile, Cell from,
                                             const Area& to) {
    const Level& level = context.level();
    const AgentProfile open(level, profile.agent);
    const Path path =
        profile.closed.empty() ? Path() : *context.cheapestPath(open, from, context.destination(open, from, to));
    if (!path.found) {
        return std::nullopt;
    }
    Explanation told{.reason = "door-closed", .walk = {path.cells}};
    std::vector<std::string> doors;
    const int reach = agentNamed(level, profile.agent).size;
    for (const std::string& name : profile.closed) {
        const std::vector<Cell>& cells = findNamed(level.doors, name)->cells;
        const auto isNearDoor = [&](Cell step) {
            return std::ranges::any_of(
                cells, [&](Cell cell) { return CellRect::spanning(step, step).grown(reach).contains(cell); });
        };
        if (std::ranges::any_of(path.cells, isNearDoor)) {
            doors.push_back(name);
            told.cells.insert(told.cells.end(), cells.begin(), cells.end());
        }
    }
    told.words = "it could get there through " + nameList(doors);
    told.data = {{"doors", doors}};
    return told;
}

Explanation explainBreach(const Level& level, const Agent& agent, const Breach& breach) {
    Explanation told{.reason = breach.blocked.empty() ? "fenced" : "sealed",
                     .cells = breach.blocked,
                     .walk = {breach.way},
                     .data = {{"clear", breach.blocked}}};
    std::vector<std::string> deeds;
    if (const std::size_t count = breach.blocked.size(); count > 0) {
        deeds.push_back("clearing " + counted(count, "cell") + (count == 1 ? " at " : " from ") +
                        cellText(told.cells.front()));
        told.fixes = clearingFixes(level, agent, breach.blocked);
    }
    if (const std::size_t count = breach.fences.size(); count > 0) {
        deeds.push_back((count == 1 ? "removing the fence on " : "removing " + counted(count, "fence") + " from ") +
                        sideText(level.grid.topology, breach.fences.front()));
        std::ranges::transform(breach.fences, std::back_inserter(told.cells), &Fence::cell);
        told.data.push_back({"fences", fenceNames(level.grid.topology, breach.fences)});
        told.fences = breach.fences;
        const Fix removal = removeFencesFix(breach.fences);
        if (breach.blocked.empty()) {
            told.fixes = {removal};
        }
        for (Fix& fix : breach.blocked.empty() ? std::span<Fix>() : told.fixes) {
            fix = {fix.label + " and " + counted(count, "fence"),
                   [clear = fix.apply, remove = removal.apply](Level& edited) {
                       clear(edited);
                       remove(edited);
                   }};
        }
    }
    told.words = listText(deeds) + " would open a way";
    return told;
}

bool smallAgentGetsThere(const CheckContext& context, const AgentProfile& profile, Cell from, const Area& to) {
    Level shrunk = context.level();
    findNamed(shrunk.agents, profile.agent)->size = 1;
    return SearchContext(shrunk, context.stop(), context.cache()).reaches(profile, from, to);
}

} // namespace

Explanation explainNoPath(CheckContext& context, const AgentProfile& profile, Cell from, const Area& to) {
    if (!context.takeExplanation()) {
        return {.reason = "not-explained",
                .words = "the cause is looked for only in the first " + std::to_string(context.mostExplanations()) +
                         " such problems",
                .cells = {from, to.box.topLeft()}};
    }
    if (auto told = explainClosedDoor(context, profile, from, to)) {
        return *std::move(told);
    }
    const Level& level = context.level();
    const Agent& agent = agentNamed(level, profile.agent);
    const Breach breach = *context.search(profile, std::pair(from, to), [&](const CostGrid& costs) {
        return findBreach(*context.recipe(profile), costs, from, to, context.stop());
    });
    if (breach.way.empty()) {
        return {.reason = "no-room",
                .words = "the map's edge or a closed door leaves it no room",
                .cells = {from, to.box.topLeft()}};
    }

    Explanation told = explainBreach(level, agent, breach);
    if (std::vector<Cell> gap = breach.gap;
        agent.size > 1 && !gap.empty() && smallAgentGetsThere(context, profile, from, to)) {
        // The gap proper is the ground that no part of the agent can get onto.
        const auto covered = context.coveredGround(profile);
        const auto isCovered = [&](Cell cell) { return (*covered)[level.grid.offsetOf(cell)] != 0; };
        if (!std::ranges::all_of(gap, isCovered)) {
            std::erase_if(gap, isCovered);
        }
        const Cell beside = *std::ranges::min_element(gap, {}, [&](Cell cell) {
            return std::hypot(cell.x - told.cells.front().x, cell.y - told.cells.front().y);
        });
        told.reason = "too-large";
        told.words = "at size " + std::to_string(agent.size) + " it does not fit the gap at " + cellText(beside) +
                     ", and " + told.words;
        told.data.push_back({"gap", gap});
    }
    return told;
}

} // namespace navkiln
