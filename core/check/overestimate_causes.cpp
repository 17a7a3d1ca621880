#include "core/check/overestimate_causes.h"

#include "core/level/agent_grid.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

namespace navkiln {
namespace {

bool exceeds(double estimate, double cost) {
    return !SafeScale{cost}.allows(estimate);
}

/// A cell that the agent can step into at the lowest cost. The grid must have a step.
Cell cheapestCell(const CostGrid& grid) {
    return std::ranges::min(grid.sampleSteps(), {}, [&](const Move& step) { return grid.costAt(step.to); }).to;
}

std::optional<std::string> terrainCause(const Level& level, const Agent& agent, const CostGrid& grid) {
    const Cell cheapest = cheapestCell(grid);
    const double cost = grid.costAt(cheapest);
    if (!exceeds(*level.search.scale, cost)) {
        return std::nullopt;
    }
    const std::vector<Cell> covered = footprint(level.grid.topology, cheapest, agent.size);
    return inQuotes(costliestTerrain(level, agent, covered).name) + " at " + exactText(cost) +
           " is the cheapest terrain";
}

std::optional<std::string> geometryCause(const CostGrid& grid, Heuristic heuristic, const Move& step) {
    const double length = step.cost / grid.costAt(step.to);
    const double counted = heuristicDistance(heuristic, grid.shape(), step.from, step.to);
    if (!exceeds(counted, length)) {
        return std::nullopt;
    }
    if (isHex(grid.shape().topology)) {
        return nameOf(heuristic) + " is made for squares and counts one hex step as " + roundedText(counted, 3);
    }
    return nameOf(heuristic) + " counts a diagonal of length " + roundedText(length, 3) + " as " +
           roundedText(counted, 3);
}

std::optional<std::string> linkCause(const Level& level, const CostGrid& grid, Heuristic heuristic) {
    std::vector<std::string> shortcuts;
    std::string detail;
    for (const Link& link : level.links) {
        const double estimate = *level.search.scale * heuristicDistance(heuristic, level.grid, link.from, link.to);
        if (grid.canStand(link.from) && grid.canStand(link.to) && exceeds(estimate, link.cost)) {
            shortcuts.push_back(link.name);
            detail = " (cost " + exactText(link.cost) + ", estimated at " + roundedText(estimate) + ")";
        }
    }
    if (shortcuts.empty()) {
        return std::nullopt;
    }
    return shortcuts.size() == 1 ? "link " + nameList(shortcuts) + " is a shortcut" + detail
                                 : "links " + nameList(shortcuts) + " are shortcuts";
}

/// The limit that steps alone set, which a tighter link would hide.
SafeScale stepLimit(CheckContext& context, const Agent& agent, Heuristic heuristic) {
    const SafeScale limit = context.safeScale(agent, heuristic);
    if (!limit.isLink()) {
        return limit;
    }
    Level unlinked = context.level();
    unlinked.links.clear();
    return CheckContext(unlinked, {.stop = context.stop(), .cache = context.cache()}).safeScale(agent, heuristic);
}

} // namespace

OverestimateCauses overestimateCauses(CheckContext& context, const Agent& agent) {
    const Level& level = context.level();
    const Heuristic heuristic = resolveHeuristic(level.search.heuristic, level.grid);
    const auto grid = context.grid(agent);
    OverestimateCauses causes;
    const auto add = [&](const std::optional<std::string>& clause) {
        if (clause) {
            causes.clauses.push_back(*clause);
        }
        return clause.has_value();
    };

    if (const SafeScale steps = stepLimit(context, agent, heuristic); !steps.allows(*level.search.scale)) {
        add(terrainCause(level, agent, *grid));
        causes.heuristicMisfits = add(geometryCause(*grid, heuristic, *steps.tightest));
    }
    add(linkCause(level, *grid, heuristic));
    return causes;
}

} // namespace navkiln
