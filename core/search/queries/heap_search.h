#pragma once

#include "core/base/stop.h"
#include "core/search/kernels/node_table.h"
#include "core/search/kernels/tick_costs.h"
#include "core/search/prepared/jump_scanner.h"
#include "core/search/queries/path.h"
#include "core/search/queries/ranking.h"

#include <bit>

namespace navkiln {

/// Best-first search on a binary heap, in exactly the order of a ranking, with no cell opened again once it is closed.
/// A listener hears of each cell that is `opened` and `closed`.
class HeapSearch {
public:
    /// Both must outlive it.
    HeapSearch(const CostGrid& grid, const TickCosts& tickCosts)
        : grid_(grid), tickCosts_(tickCosts), scanner_(grid), nodes_(grid.layout().size()) {}

    template <typename Listener>
    void begin(const Ranking& ranking, const Listener listener) {
        const CellIndex start = grid_.layout().indexOf(ranking.start);
        open_.clear();
        inProgress_ = ranking;
        if (ranking.jumps) {
            arrivals_.resize(grid_.layout().size());
            arrivals_[start] = JumpScanner::noArrival;
        }
        nodes_.beginSearch();
        nodes_.open(start, start, 0);
        open_.push(ranking.entry(start, ranking.start, 0));
        listener.opened(ranking.start, ranking.start, 0);
    }

    /// Closes at most this many cells, and counts them in `path`. True when that is filled in. Throws Stopped.
    template <typename Listener>
    bool advance(std::size_t expansions, Path& path, StopToken stop, const Listener listener) {
        const Ranking ranking = inProgress_;
        const Layout& layout = grid_.layout();
        const CellIndex goal = layout.indexOf(ranking.goal);
        while (!open_.empty() && expansions > 0) {
            const CellIndex index = open_.pop().cell();
            if (nodes_.isClosed(index)) {
                continue;
            }
            stop.throwIfRequested();
            const Cell cell = layout.cellOf(index);
            nodes_.close(index);
            listener.closed(cell, nodes_[index].g);
            ++path.expanded;
            --expansions;
            if (index == goal) {
                tracePath(goal, ranking.jumps, path);
                open_.clear();
                break;
            }

            const double g = nodes_[index].g;
            const auto reach = [&](CellIndex next, Cell to, double ticks, int arrival) {
                if (nodes_.improves(next, g + ticks) && g + ticks <= ranking.gLimit) {
                    nodes_.open(next, index, g + ticks);
                    open_.push(ranking.entry(next, to, g + ticks));
                    listener.opened(to, cell, g + ticks);
                    if (ranking.jumps) {
                        arrivals_[next] = static_cast<std::uint8_t>(arrival);
                    }
                }
            };
            if (ranking.jumps) {
                forEachJumpPoint(index, goal, reach);
            } else {
                forEachNeighbour(index, cell, reach);
            }
            for (const LinkTable::Entry& link : grid_.linksOut().at(index)) {
                reach(link.there, grid_.jumps()[link.jump].to, tickCosts_.links[link.jump], JumpScanner::noArrival);
            }
        }
        return open_.empty();
    }

private:
    double ticksInto(CellIndex cell, int direction) const {
        return (isDiagonal(grid_.shape().topology, direction) ? tickCosts_.diagonal
                                                              : tickCosts_.straight)[grid_.classes()[cell]];
    }

    template <typename Reach>
    void forEachNeighbour(CellIndex index, Cell cell, Reach reach) const {
        const Layout& layout = grid_.layout();
        const std::uint8_t moves = grid_.moves()[index];
        for (unsigned left = layout.directions(moves); left != 0; left &= left - 1) {
            const int direction = std::countr_zero(left);
            const CellIndex next = index + layout.offsets(moves)[direction];
            reach(next, cell + layout.steps(moves)[direction], ticksInto(next, direction), direction);
        }
    }

    template <typename Reach>
    void forEachJumpPoint(CellIndex index, CellIndex goal, Reach reach) const {
        for (unsigned left = scanner_.onwardDirections(index, arrivals_[index]); left != 0; left &= left - 1) {
            const int direction = std::countr_zero(left);
            if (const auto [next, steps] = scanner_.scan(index, direction, goal); steps != 0) {
                reach(next, grid_.layout().cellOf(next), steps * ticksInto(next, direction), direction);
            }
        }
    }

    void tracePath(CellIndex goal, bool jumped, Path& path) const {
        const Topology topology = grid_.shape().topology;
        path.found = true;
        path.cells.push_back(grid_.layout().cellOf(goal));
        for (CellIndex index = goal; nodes_[index].parent != index; index = nodes_[index].parent) {
            const Cell parent = grid_.layout().cellOf(nodes_[index].parent);
            const bool isLine = jumped && arrivals_[index] != JumpScanner::noArrival;
            while (path.cells.back() != parent) {
                path.cells.push_back(
                    isLine ? neighbour(topology, path.cells.back(), oppositeDirection(topology, arrivals_[index]))
                           : parent);
            }
        }
        std::ranges::reverse(path.cells);
        path.cost = grid_.costAlong(path.cells);
    }

    const CostGrid& grid_;
    const TickCosts& tickCosts_;
    JumpScanner scanner_;
    NodeTable nodes_;
    std::vector<std::uint8_t> arrivals_; ///< The direction in which each jump point was reached.
    OpenList open_;
    Ranking inProgress_;
};

} // namespace navkiln
