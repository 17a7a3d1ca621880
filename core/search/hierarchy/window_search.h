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

    /// For the costs from `origin`, or to it.
    void beginSpread(CellRect window, Cell origin, Way way) { begin(window, origin, {-1, -1}, way, 0); }
    /// It stops at `to`. No cell of the window should cost much less than `scale`.
    void beginAim(CellRect window, Cell from, Cell to, double scale) { begin(window, from, to, Way::Out, scale); }
    /// Expands cells, and counts them, until the count is at the limit. True when the search is over.
    bool advance(std::size_t& expanded, std::size_t limit);

    /// blockedCost for a cell that the last search did not settle.
    double costAt(Cell cell) const {
        return window_.contains(cell) && search_.isClosed(nodeOf(cell)) ? search_.costOf(nodeOf(cell)) : blockedCost;
    }
    /// Appends the walk to a settled cell, without its first.
    void appendWalkTo(Cell cell, std::vector<Cell>& cells);

private:
    NodeId nodeOf(Cell cell) const { return (cell.y - window_.top) * stride_ + cell.x - window_.left; }
    Cell cellOf(NodeId node) const { return window_.topLeft() + Cell{node % stride_, node / stride_}; }
    void begin(CellRect window, Cell from, Cell to, Way way, double scale);

    const CostGrid& grid_;
    int stride_; ///< Odd, so that a column does not crowd into one set of the cache.
    BestFirstSearch<CoarseHeap> search_;
    CellRect window_;
    Cell to_;
    Way direction_ = Way::Out;
    double scale_ = 0;
    bool isOver_ = true;
    std::vector<NodeId> way_;
};

} // namespace navkiln
