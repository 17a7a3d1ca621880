#include "core/level/agent_profile.h"

#include "core/level/agent_grid.h"
#include "core/text/wording.h"

namespace navkiln {

AgentProfile::AgentProfile(const Level& level, std::string_view agentName, std::vector<std::string> closedDoors)
    : agent(agentNamed(level, agentName).name), closed(std::move(closedDoors)) {
    std::ranges::sort(closed);
    closed.erase(std::unique(closed.begin(), closed.end()), closed.end());
}

std::string AgentProfile::description() const {
    return "agent " + inQuotes(agent) + (closed.empty() ? "" : " with " + nameList(closed) + " closed");
}

GridRecipe::GridRecipe(const Level& level, const AgentProfile& profile) : shape(level.grid), terrain(level.cells) {
    const Agent& agent = agentNamed(level, profile.agent);
    agentSize = agent.size;
    fences = agent.ignoresFences ? FenceLayer() : level.fences;
    for (const Terrain& kind : level.terrains) {
        terrainCosts.push_back(agent.costOf(kind));
    }
    for (const std::string& name : profile.closed) {
        const std::vector<Cell>& cells = entryNamed(level.doors, "door", name).cells;
        closedCells.insert(closedCells.end(), cells.begin(), cells.end());
    }
    std::ranges::sort(closedCells); // The doors come in the order of their names.
    for (const Link& link : level.links) {
        links.push_back({link.from, link.to, link.cost, link.twoWay});
    }
}

CellRect GridRecipe::areaChangedSince(const GridRecipe& earlier) const {
    GridRecipe repainted = earlier;
    repainted.terrain = terrain;
    repainted.links = links;
    repainted.fences = fences;
    return repainted == *this ? terrain.difference(earlier.terrain).united(fences.difference(earlier.fences))
                              : shape.bounds();
}

CostGrid GridRecipe::build(std::shared_ptr<const LinkTable> table, GroundEdit edit) const {
    table = table ? table : std::make_shared<const LinkTable>(shape, links);
    return CostGrid(
        Ground{shape, terrain.flattened(), terrainCosts, closedCells, table, agentSize, fences.barredExits()}, edit);
}

} // namespace navkiln
