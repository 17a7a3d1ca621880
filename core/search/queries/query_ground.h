#pragma once

#include "core/grid/heuristic.h"
#include "core/grid/lazy_grid.h"

#include <optional>

namespace navkiln {

/// How one query sees the level otherwise than it is. Every cell is on the map.
struct QueryCosts {
    std::vector<Cell> closedCells;
    std::vector<std::pair<std::size_t, double>> terrainCosts; ///< By the terrain's index, in place of the agent's.
    std::vector<std::pair<Cell, double>> extraCosts;          ///< Added to each move into the position. Never negative.

    bool empty() const { return closedCells.empty() && terrainCosts.empty() && extraCosts.empty(); }
};

/// The level with a query's costs laid over it. Its work follows the costs and the search, and not the map.
class QueryGround {
public:
    const QueryCosts& costs() const { return costs_; }
    /// Takes them, and leaves the last ones in their place, for their memory.
    void swapCosts(QueryCosts& costs);

    /// Call it before a search. `revision` changes whenever the level's ground does, or its arrays move.
    void follow(const GroundView& level, std::uint64_t revision);

    LazyGrid& lazy() { return *lazy_; }
    double extraCostAt(CellIndex cell) const { return charged_.empty() ? 0 : extraCosts_[cell]; }
    /// A safe scale for these costs, from one that is safe for the level.
    double safeScale(double levelScale, Heuristic heuristic) const;

private:
    QueryCosts costs_;
    std::optional<std::uint64_t> revision_;
    std::vector<double> terrainCosts_;
    std::vector<Cell> closedCells_;
    std::optional<LazyGrid> lazy_;
    Block<double> extraCosts_;
    std::vector<CellIndex> charged_; ///< Where those are not zero.
};

} // namespace navkiln
