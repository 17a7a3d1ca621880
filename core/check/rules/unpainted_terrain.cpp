#include "core/check/rules/rules.h"
#include "core/check/scale_advice.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

#include <cstring>

namespace navkiln::rules {
namespace {

/// The largest safe scale on open ground that costs 1.
double openGroundScale(GridShape shape, Heuristic heuristic) {
    shape.width = shape.height = 4; // Room for every direction from shifted and unshifted hexes.
    const Ground ground{.shape = shape, .terrain = std::vector<std::uint8_t>(shape.cellCount()), .terrainCosts = {1}};
    return largestSafeScale(CostGrid(ground), heuristic).scale;
}

bool isPainted(const Level& level, std::uint8_t terrain) {
    std::vector<std::uint8_t> row(level.grid.width);
    for (int y = 0; y < level.grid.height; ++y) {
        level.cells.read({0, y}, row);
        if (std::memchr(row.data(), terrain, row.size()) != nullptr) {
            return true;
        }
    }
    return false;
}

} // namespace

void unpaintedTerrain(CheckContext& context) {
    const Level& level = context.level();
    if (!level.search.scale || !heuristicFits(level.search.heuristic, level.grid.topology)) {
        return;
    }
    const Heuristic heuristic = resolveHeuristic(level.search.heuristic, level.grid);
    const double scalePerCost = openGroundScale(level.grid, heuristic);
    for (std::size_t index = 0; index < level.terrains.size(); ++index) {
        const Terrain& terrain = level.terrains[index];
        const Agent& agent =
            *std::ranges::min_element(level.agents, {}, [&](const Agent& one) { return one.costOf(terrain); });
        const SafeScale limit{agent.costOf(terrain) * scalePerCost};
        // A terrain that would not lower the limit any further is no news.
        if (limit.allows(*level.search.scale) || limit.allows(context.commonSafeScale(heuristic)) ||
            isPainted(level, static_cast<std::uint8_t>(index))) {
            continue;
        }
        context.report({
            .rule = "unpainted-terrain",
            .severity = Severity::Note,
            .message = inQuotes(terrain.name) + " is not painted yet. At a cost of " +
                       exactText(agent.costOf(terrain)) +
                       (level.agents.size() > 1 ? " for " + inQuotes(agent.name) : "") +
                       ", it would make the heuristic overestimate at any scale above " +
                       exactText(readableScale(limit.scale)) + ".",
            .entry = EntryRef{Section::Terrains, terrain.name},
            .data = {{"terrain", terrain.name}, {"agent", agent.name}, {"max_scale", limit.scale}},
            .fixes = {setScaleFix(limit.scale), automaticScaleFix()},
        });
    }
}

} // namespace navkiln::rules
