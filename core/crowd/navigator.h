#pragma once

#include "core/grid/grid_change.h"
#include "core/search/fields/flow_field.h"
#include "core/search/queries/path_finder.h"

#include <map>
#include <memory>

namespace navkiln {

struct PlanningCounts {
    std::size_t fieldsBuilt = 0;
    std::size_t pathsSearched = 0;
    std::size_t pathsReused = 0;
    std::size_t failuresRemembered = 0; ///< Questions that were answered "no way" without a search.
    std::size_t mapChanges = 0;
};

/// A flow field that outlives changes to its map, and is rebuilt only when a unit stands where they matter.
class SharedField {
public:
    explicit SharedField(std::vector<Cell> goals) : goals_(std::move(goals)) {}

    const std::vector<Cell>& goals() const { return goals_; }

    /// `grid` is the one after the change.
    void noteChange(const CostGrid& grid, const GridChange& change);

    /// The field, right for the way from that cell. Throws Stopped.
    const FlowField& from(Cell cell, const CostGrid& grid, PlanningCounts& counts, StopToken stop);

private:
    void outdateWaysThrough(const CostGrid& grid, Cell cell);

    std::vector<Cell> goals_;
    std::optional<FlowField> field_;
    std::vector<bool> outdated_; ///< Row-major; empty until something is.
};

/// Paths on a changing map. Each is searched once for all who ask, and so is the lack of one.
class PathCache {
public:
    using Walk = std::shared_ptr<const std::vector<Cell>>;

    explicit PathCache(std::shared_ptr<const CostGrid> grid) : grid_(std::move(grid)) {}

    const CostGrid& grid() const { return *grid_; }

    /// Takes a cheapest walk that is known already, such as a leg of a baked route.
    void learn(std::vector<Cell> walk);

    /// Null when there is no path. Throws Stopped.
    Walk between(Cell from, Cell to, PlanningCounts& counts, StopToken stop);

    /// Whether the walk is still the answer for its ends.
    bool holds(const Walk& walk) const;

    /// Forgets the failures, and the walks that the change blocks, makes more expensive or could shorten.
    void changeGrid(std::shared_ptr<const CostGrid> grid);

private:
    std::shared_ptr<const CostGrid> grid_;
    std::map<std::pair<Cell, Cell>, Walk> known_;
};

} // namespace navkiln
