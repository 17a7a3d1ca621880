#pragma once

#include "core/level/level.h"

#include <string>
#include <vector>

namespace navkiln {

/// An agent with some doors closed: what tells one cost grid of a level from another.
struct AgentProfile {
    /// An empty name means the first agent. Throws UnknownName.
    AgentProfile(const Level& level, std::string_view agentName, std::vector<std::string> closedDoors = {});

    std::string agent;               ///< Never empty.
    std::vector<std::string> closed; ///< Sorted, and each door once.

    /// For messages: `agent "cart" with "gate" closed`.
    std::string description() const;

    friend bool operator==(const AgentProfile&, const AgentProfile&) = default;
    friend bool operator<(const AgentProfile& a, const AgentProfile& b) {
        return a.agent != b.agent ? a.agent < b.agent : a.closed < b.closed;
    }
};

/// All that a profile's grid is made of, and no names: equal recipes give equal grids. It shares the level's cells.
struct GridRecipe {
    /// Throws UnknownName.
    GridRecipe(const Level& level, const AgentProfile& profile);

    GridShape shape;
    int agentSize = 1;
    std::vector<double> terrainCosts;
    std::vector<Cell> closedCells;
    std::vector<LinkSpec> links;
    SharedGrid<std::uint8_t> terrain;
    FenceLayer fences; ///< None for an agent that ignores them.

    /// `table` is of these links; without it, the grid makes its own.
    CostGrid build(std::shared_ptr<const LinkTable> table = {}, GroundEdit edit = {}) const;
    /// Around the cells that were painted, or fenced, when only those and links differ; otherwise the whole map.
    CellRect areaChangedSince(const GridRecipe& earlier) const;
    std::size_t bytes() const { return closedCells.size() * sizeof(Cell) + links.size() * sizeof(LinkSpec); }

    friend bool operator==(const GridRecipe&, const GridRecipe&) = default;
};

} // namespace navkiln
