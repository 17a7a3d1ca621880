#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"
#include "core/grid/grid_change.h"
#include "core/search/queries/path.h"
#include "core/search/queries/search_trace.h"

namespace navkiln {

/// D* Lite: one unit's cheapest path to one goal, repaired as the unit moves and the map changes. It searches backwards
/// from the goal, so what it has found stays true wherever the unit goes.
class Replanner {
public:
    Replanner(const CostGrid& grid, Cell goal);

    Cell goal() const { return goal_; }

    /// `expanded` counts this call's work alone. The path lives until the next. Throws Stopped, and can go on after it.
    const Path& replan(const CostGrid& grid, Cell start, StopToken stop = {}, SearchTrace* trace = nullptr);

    /// For a grid that was changed in place, before it is given to replan().
    void follow(const CostGrid& grid, const GridChange& change);

    /// Whether it holds a cost to the goal for the cell.
    bool remembers(Cell cell) const {
        return grid_.shape().contains(cell) && read(grid_.layout().indexOf(cell)).g != blockedCost;
    }

private:
    struct Node {
        double g = blockedCost;         ///< The cost to the goal when it was last expanded.
        double lookahead = blockedCost; ///< By its neighbours' g. The node is queued while the two differ.
    };
    /// Pages are made when first written, so a unit's memory follows its search and not the map.
    using Page = std::array<Node, 128>;
    struct Entry {
        double f = 0;
        double g = 0;
        CellIndex cell = 0;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    Node read(CellIndex cell) const {
        const auto& page = pages_[cell / std::tuple_size_v<Page>];
        return page ? (*page)[cell % std::tuple_size_v<Page>] : Node();
    }
    Node& edit(CellIndex cell);

    /// The move that gives the cell its lookahead.
    std::pair<double, CellIndex> bestMove(CellIndex cell) const;
    Entry entryOf(CellIndex cell) const;
    void push(const Entry& entry);
    void setLookahead(CellIndex cell, double cost, CellIndex cause);
    void forgetAll();

    bool isQueueBloated() const { return queue_.size() >= 2 * tidySize_ + 1024; }
    void requeue();
    void expand(CellIndex settled);
    void settle(StopToken stop);

    CostGrid grid_;
    Cell goal_;
    Cell start_;
    GridEstimate estimate_;
    double drift_ = 0; ///< By how much the unit's moves may have lowered the estimates in the queue.
    LargeArray<std::unique_ptr<Page>> pages_;
    LargeArray<Entry> queue_; ///< A heap, with outdated entries left in.
    std::size_t tidySize_ = 0;
    SearchTrace* trace_ = nullptr;
    Path path_;
};

} // namespace navkiln
