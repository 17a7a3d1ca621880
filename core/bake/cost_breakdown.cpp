#include "core/bake/cost_breakdown.h"

namespace navkiln {
namespace {

EntryRef sourceOfStep(const Level& level, const Agent& agent, Cell from, Cell to, double cost) {
    for (const Link& link : level.links) {
        if (link.cost == cost &&
            ((link.from == from && link.to == to) || (link.twoWay && link.from == to && link.to == from))) {
            return {Section::Links, link.name};
        }
    }
    const std::vector<Cell> under = footprint(level.grid.topology, to, agent.size);
    const Cell costliest =
        *std::ranges::max_element(under, {}, [&](Cell cell) { return agent.costOf(level.terrainAt(cell)); });
    return {Section::Terrains, level.terrainAt(costliest).name};
}

} // namespace

std::vector<CostShare> costBreakdown(const Level& level, const Agent& agent, const CostGrid& grid,
                                     std::span<const Cell> walk) {
    std::vector<CostShare> shares;
    for (std::size_t step = 1; step < walk.size(); ++step) {
        const double cost = grid.stepCost(walk[step - 1], walk[step]);
        const EntryRef source = sourceOfStep(level, agent, walk[step - 1], walk[step], cost);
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
