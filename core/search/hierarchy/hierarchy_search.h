#pragma once

#include "core/search/hierarchy/hierarchy.h"
#include "core/search/hierarchy/window_search.h"
#include "core/search/queries/path.h"
#include "core/search/queries/search_trace.h"

namespace navkiln {

/// Plans across a hierarchy's network, and then finds the cells, a few clusters at a time. One for each thread.
class HierarchySearch {
public:
    /// The grid must outlive it.
    explicit HierarchySearch(const CostGrid& grid);

    /// Call it before the first search, and after the grid has changed. `scale` is the largest safe one.
    void use(const Hierarchy& hierarchy, double scale);

    /// `Stops` are only the ends of legs a few clusters long, and of links, for a unit to find its own way between as
    /// it walks. That way costs no more than the path's cost.
    enum class Detail { Cells, Stops };

    /// The agent must be able to stand at both ends. The trace gets the network's part.
    void begin(Cell start, Cell goal, Detail detail, SearchTrace* trace = nullptr);
    /// Works until `path.expanded` is at the limit. True when the path is filled in. Throws Stopped.
    bool advance(std::size_t limit, Path& path, StopToken stop);

private:
    enum class Stage { Planning, Refining, Over };
    enum class Arrival : std::uint8_t { Within, Step, Link };
    struct Stop {
        Cell cell;
        bool isByLink = false;
    };
    struct Leg {
        std::size_t last = 0; ///< An index in the plan.
        CellRect clusters;
    };

    Cell cellOf(NodeId node) const;
    void plan(std::size_t limit, Path& path, StopToken stop);
    void listStops(Path& path) const;
    template <typename Offer>
    void expand(NodeId node, Offer offer);
    /// From `first`, for as long as the plan's clusters fit in one window with those given.
    Leg legFrom(std::size_t first, CellRect clusters) const;
    void beginLeg(std::size_t first, CellRect undone, const Path& path);
    void endLeg(Path& path);

    const Hierarchy* hierarchy_ = nullptr;
    Tiling tiling_;
    GridEstimate estimate_;
    int indexBits_ = -1; ///< A node is a cluster's number above a waypoint's index in it.
    NodeId startNode_ = 0;
    NodeId goalNode_ = 0;
    BestFirstSearch<CoarseHeap> network_{0};
    std::vector<Arrival> arrivals_;
    WindowSearch window_;
    Cell start_;
    Cell goal_;
    Detail detail_ = Detail::Cells;
    SearchTrace* trace_ = nullptr;
    Stage stage_ = Stage::Over;
    std::size_t legEnd_ = 0; ///< An index in the plan.
    std::vector<NodeId> way_;
    std::vector<Stop> plan_;
};

} // namespace navkiln
