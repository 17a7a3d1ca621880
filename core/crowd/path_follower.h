#pragma once

#include "core/search/analyses/region_graph.h"
#include "core/search/fields/flow_field.h"
#include "core/search/queries/path_finder.h"

namespace navkiln {

/// Leads one unit through a list of cells. Where the next is more than a move away, because the list has gaps, or the
/// unit was pushed aside, or the map has changed, it finds a way there.
class PathFollower {
public:
    /// At least one cell.
    explicit PathFollower(std::span<const Cell> cells) : ahead_(cells.rbegin(), cells.rend()) {}

    /// Absent when it needs findWay() first.
    std::optional<Signpost> from(const CostGrid& grid, Cell cell);

    /// Skips the cells that cannot be reached, unless the last is among them: then from() says that there is no way.
    /// True if the unit is beginning a new stretch, and not being led back to an old one.
    bool findWay(Cell cell, PathFinder& finder, const RegionGraph& reach, RegionGraph::Scratch& scratch);

    void noteMapChange() {
        strandedAt_.reset();
        givenAtLastSearch_ = 0;
    }

private:
    std::vector<Cell> ahead_;               ///< The next is last.
    std::size_t givenLeft_ = ahead_.size(); ///< How many of those are from the list, and not from a search.
    std::size_t givenAtLastSearch_ = 0;
    std::optional<Cell> lastCell_;
    std::optional<Cell> strandedAt_;
};

} // namespace navkiln
