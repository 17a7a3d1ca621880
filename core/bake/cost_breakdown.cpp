#include "core/bake/cost_breakdown.h"

#include "core/level/agent_grid.h"

namespace navkiln {
namespace {

EntryRef terrainPaidFor(const Level& level, const Agent& agent, Cell to) {
    const std::vector<Cell> under = footprint(level.grid.topology, to, agent.size);
    return {Section::Terrains, costliestTerrain(level, agent, under).name};
}

} // namespace

std::vector<CostShare> costBreakdown(const Level& level, const Agent& agent, const CostGrid& grid, const Path& path) {
    std::vector<CostShare> shares;
    for (std::size_t step = 1; step < path.cells.size(); ++step) {
        const double cost = grid.moveBetween(path.cells[step - 1], path.cells[step]).cost;
        const LinkId link = path.linkInto(step);
        const EntryRef source = link != noLink ? EntryRef{Section::Links, level.links[link].name}
                                               : terrainPaidFor(level, agent, path.cells[step]);
        const auto known = std::ranges::find(shares, source, &CostShare::source);
        CostShare& share = known != shares.end() ? *known : shares.emplace_back(CostShare{source});
        share.cost += cost;
        ++share.steps;
    }
    std::ranges::sort(shares, [](const CostShare& a, const CostShare& b) {
        return a.cost != b.cost ? a.cost > b.cost : a.source < b.source;
    });
    return shares;
}

} // namespace navkiln
