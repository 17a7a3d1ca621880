#pragma once

#include "core/grid/live_grid.h"
#include "core/search/analyses/region_graph.h"

#include <map>
#include <optional>

namespace navkiln {

/// The walkable regions of a LiveGrid. Splitting a region, or joining two, costs as much as the smaller part.
class LiveRegions {
public:
    /// From the graph of a grid just like this one, which must outlive it.
    LiveRegions(const CostGrid& grid, const RegionGraph& from);
    LiveRegions(const LiveRegions&) = delete;
    LiveRegions& operator=(const LiveRegions&) = delete;

    /// Call it after each LiveGrid::redo().
    void follow(std::span<const LiveGrid::CellState> changed);
    void noteLinksChanged() { isGraphOutdated_ = true; }
    /// Call it after a run of those, and before graph().
    void settle();

    const RegionGraph& graph() const { return *graph_; }
    /// How many times that has been made anew.
    std::size_t graphsMade() const { return graphsMade_; }
    /// How many cells the changes have had to visit, in all.
    std::size_t visited() const { return visited_; }

private:
    using Region = RegionGraph::Region;

    /// The cells that a flood from one side of a cut has yet to spread from.
    struct Front {
        LargeArray<Cell> cells;
        std::size_t done = 0;
        std::uint32_t mergedInto = 0;
        Region region = 0; ///< What its cells become.
    };

    Region& regionAt(Cell cell) { return regionOf_[grid_.shape().offsetOf(cell)]; }
    template <typename Visit>
    void forEachJoined(Cell cell, Visit visit) const;
    bool isOverBudget() const;
    Region newRegion();
    void assign(Cell cell, Region region);
    /// Adds `weight` to the count of each one-way step out of a cell with those bytes, or into it.
    void countCrossings(const LiveGrid::CellState& cell, Way way, int weight);

    void split(Region region, std::span<const std::pair<Region, Cell>> seeds);
    std::uint32_t rootOf(std::uint32_t front);
    /// Returns how many other fronts it met.
    std::size_t advance(std::uint32_t number, Region region);
    void join(Cell one, Cell other);

    /// Takes up `regionOf_` anew.
    void recount(std::size_t regionCount);

    const CostGrid& grid_;
    LargeArray<Region> regionOf_;
    std::vector<std::size_t> sizes_;
    std::vector<Region> unused_;
    std::map<RegionGraph::Edge, int> crossings_; ///< How many one-way steps lead from a region to another.
    std::optional<RegionGraph> graph_;

    bool isGraphOutdated_ = false;
    std::map<RegionGraph::Edge, int> newCrossings_; ///< To be added to those.
    std::size_t graphsMade_ = 0;
    std::size_t visited_ = 0;
    std::size_t visitedWhenSettled_ = 0;

    // Kept only for their memory.
    std::vector<std::pair<Region, Cell>> seeds_;
    std::vector<Front> fronts_;
    std::vector<std::uint32_t> spreading_;
    LargeArray<Cell> flooded_;
    LargeArray<std::pair<Cell, Region>> cutOff_;
};

} // namespace navkiln
