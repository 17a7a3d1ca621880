#pragma once

#include "core/search/hierarchy/hierarchy.h"
#include "core/search/hierarchy/window_search.h"
#include "core/search/queries/path.h"
#include "core/search/queries/search_trace.h"

namespace navkiln {

/// Plans across a hierarchy's network, and then finds the cells, a few clusters at a time. One for each thread.
class HierarchySearch {
public:
    /// The hierarchy must outlive it.
    explicit HierarchySearch(const Hierarchy& hierarchy);

    /// The agent must be able to stand at both ends. The trace gets the network's part. Both throw Stopped.
    void findPath(Cell start, Cell goal, Path& path, StopToken stop = {}, SearchTrace* trace = nullptr);
    /// Only the ends of legs a few clusters long, and of links, for a unit to find its own way between as it walks.
    /// That way costs no more than the cost that this gives.
    void findStops(Cell start, Cell goal, Path& path);

private:
    using Node = GraphSearch::Node;
    enum class Arrival : std::uint8_t { Within, Step, Link };
    struct Stop {
        Cell cell;
        bool isByLink = false;
    };
    struct Leg {
        std::size_t last = 0; ///< A place in the plan.
        CellRect clusters;
    };

    Cell cellOf(Node node) const;
    bool plan(Path& path, StopToken stop, SearchTrace* trace);
    template <typename Offer>
    void expand(Node node, std::size_t& expanded, Offer offer);
    /// From `first`, for as long as the plan's clusters fit in one window with those given.
    Leg legFrom(std::size_t first, CellRect clusters) const;
    bool refine(Path& path, StopToken stop);

    const Hierarchy& hierarchy_;
    const Tiling& tiling_;
    GridEstimate estimate_;
    int placeBits_; ///< A node is a cluster's number above a waypoint's place in it.
    Node startNode_;
    Node goalNode_;
    GraphSearch network_;
    std::vector<Arrival> arrivals_;
    WindowSearch window_;
    Cell start_;
    Cell goal_;
    std::vector<Node> way_;
    std::vector<Stop> plan_;
};

} // namespace navkiln
