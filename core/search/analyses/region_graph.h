#pragma once

#include "core/grid/cost_grid.h"

#include <algorithm>
#include <span>
#include <vector>

namespace navkiln {

/// The walkable regions of a grid, and the moves that lead from one to another. It answers who reaches what without a
/// search of cells.
class RegionGraph {
public:
    using Region = std::uint32_t;
    /// From the region that it is listed under, to another.
    using Edge = std::pair<Region, Region>;
    /// One for each thread.
    struct Scratch {
        std::vector<bool> isSeen;
        std::vector<Region> seen;
    };

    /// `regionOf` is as walkableRegions() gives it, and must outlive this.
    RegionGraph(const CostGrid& grid, std::span<const Region> regionOf, std::size_t regionCount);

    /// The same from `crossings`, which are the edges that one-way steps make.
    RegionGraph(const CostGrid& grid, std::span<const Region> regionOf, std::size_t regionCount,
                std::span<const Edge> crossings);

    std::span<const Region> regionOf() const { return regionOf_; }
    std::size_t regionCount() const { return regionCount_; }
    bool empty() const { return edges_[0].empty(); }
    std::span<const Edge> edgesOf(Region region, Way way) const;
    bool reaches(Cell from, Cell to, Scratch& scratch) const;
    /// By region: whether one of the cells leads there or, inwards, whether it leads to one of the cells.
    std::vector<bool> flood(std::span<const Cell> cells, Way way) const;

    /// Calls `use(isReached)`, where `isReached(cell)` tells quickly whether `from` leads to a cell.
    template <typename Use>
    void withReachOf(Cell from, Scratch& scratch, Use use) const {
        spread(std::span(&from, 1), Way::Out, regionCount_, scratch);
        use([&](Cell cell) -> bool { return scratch.isSeen[std::min(regionAt(cell), regionCount_)]; });
    }

private:
    void add(Edge edge);
    void add(const Move& move) { add(Edge(regionAt(move.from), regionAt(move.to))); }
    void sortEdges();
    /// regionCount_ or more where the agent cannot stand.
    std::size_t regionAt(Cell cell) const;
    /// Marks all that the cells lead to, or stops at `wanted`.
    void spread(std::span<const Cell> cells, Way way, std::size_t wanted, Scratch& scratch) const;

    GridShape shape_;
    std::span<const Region> regionOf_;
    std::size_t regionCount_;
    std::array<std::vector<Edge>, 2> edges_; ///< By Way, and sorted.
};

} // namespace navkiln
