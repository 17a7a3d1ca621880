#pragma once

#include "core/grid/cost_grid.h"
#include "core/search/kernels/best_first_search.h"

namespace navkiln {

/// Searches by steps alone, within a small box of cells. Its memory follows the box and not the map.
class WindowSearch {
public:
    /// The grid must outlive it. No window may be more than `largestSide` across.
    WindowSearch(const CostGrid& grid, int largestSide)
        : grid_(grid), stride_(largestSide + 3), search_(static_cast<std::size_t>(stride_) * largestSide) {}

    /// Finds the costs from `origin`, or to it. Both searches return how many cells they expanded.
    std::size_t spread(CellRect window, Cell origin, Way way) { return run(window, origin, {-1, -1}, way, 0); }
    /// Stops at `to`. No cell of the window should cost much less than `scale`.
    std::size_t aim(CellRect window, Cell from, Cell to, double scale) {
        return run(window, from, to, Way::Out, scale);
    }

    /// blockedCost for a cell that the last search did not settle.
    double costAt(Cell cell) const {
        return window_.contains(cell) && search_.isClosed(nodeOf(cell)) ? search_.costOf(nodeOf(cell)) : blockedCost;
    }
    /// Appends the walk to a settled cell, without its first.
    void appendWalkTo(Cell cell, std::vector<Cell>& cells);

private:
    NodeId nodeOf(Cell cell) const { return (cell.y - window_.top) * stride_ + cell.x - window_.left; }
    Cell cellOf(NodeId node) const { return window_.topLeft() + Cell{node % stride_, node / stride_}; }
    std::size_t run(CellRect window, Cell from, Cell to, Way way, double scale);

    const CostGrid& grid_;
    int stride_; ///< Odd, so that a column does not crowd into one set of the cache.
    BestFirstSearch<CoarseHeap> search_;
    CellRect window_;
    std::vector<NodeId> way_;
};

} // namespace navkiln
