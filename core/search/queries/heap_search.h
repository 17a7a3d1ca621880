#pragma once

#include "core/search/kernels/best_first_search.h"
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
        : grid_(grid), tickCosts_(tickCosts), scanner_(grid), search_(grid.layout().size()) {}

    template <typename Listener>
    void begin(const Ranking& ranking, const Listener listener) {
        const CellIndex start = grid_.layout().indexOf(ranking.start);
        inProgress_ = ranking;
        if (ranking.jumps) {
            arrivals_.resize(grid_.layout().size());
            arrivals_[start] = JumpScanner::noArrival;
        }
        search_.begin(ranking.entry(start, ranking.start, 0));
        listener.opened(ranking.start, ranking.start, 0);
    }

    /// Closes at most this many cells, and counts them in `path`. True when that is filled in. Throws Stopped.
    template <typename Listener>
    bool advance(std::size_t expansions, Path& path, StopToken stop, const Listener listener) {
        const Ranking ranking = inProgress_;
        const Layout& layout = grid_.layout();
        const CellIndex goal = layout.indexOf(ranking.goal);
        const auto expand = [&](CellIndex index, double g) {
            const Cell cell = layout.cellOf(index);
            listener.closed(cell, g);
            ++path.expanded;
            if (index == goal) {
                return true;
            }
            const auto reach = [&](CellIndex next, Cell to, double ticks, int arrival) {
                if (search_.improves(next, g + ticks) && g + ticks <= ranking.gLimit) {
                    search_.open(ranking.entry(next, to, g + ticks), index, g + ticks);
                    listener.opened(to, cell, g + ticks);
                    if (ranking.jumps) {
                        arrivals_[next] = static_cast<std::uint8_t>(arrival);
                    }
                }
            };
            const auto follow = [&](const Arc& arc) {
                reach(arc.other, cell + arc.offset, tickCosts_.of(arc), JumpScanner::noArrival);
            };
            if (ranking.jumps) {
                forEachJumpPoint(index, goal, reach);
            } else {
                grid_.forEachStep<Way::Out>(index, follow);
            }
            grid_.forEachLink<Way::Out>(index, follow);
            return --expansions == 0;
        };
        if (expansions > 0 && search_.run(stop, expand) == goal) {
            tracePath(goal, ranking.jumps, path);
        }
        return path.found || search_.isExhausted();
    }

private:
    template <typename Reach>
    void forEachJumpPoint(CellIndex index, CellIndex goal, Reach reach) const {
        for (unsigned left = scanner_.onwardDirections(index, arrivals_[index]); left != 0; left &= left - 1) {
            const int direction = std::countr_zero(left);
            if (const auto [next, steps] = scanner_.scan(index, direction, goal); steps != 0) {
                const Arc last{.isDiagonal = isDiagonal(grid_.shape().topology, direction),
                               .costClass = grid_.classes()[next]};
                reach(next, grid_.layout().cellOf(next), steps * tickCosts_.of(last), direction);
            }
        }
    }

    void tracePath(CellIndex goal, bool jumped, Path& path) const {
        const Topology topology = grid_.shape().topology;
        path.found = true;
        path.cells.push_back(grid_.layout().cellOf(goal));
        for (CellIndex index = goal; search_.parentOf(index) != index; index = search_.parentOf(index)) {
            const Cell parent = grid_.layout().cellOf(search_.parentOf(index));
            const bool isLine = jumped && arrivals_[index] != JumpScanner::noArrival;
            while (path.cells.back() != parent) {
                path.cells.push_back(
                    isLine ? neighbour(topology, path.cells.back(), oppositeDirection(topology, arrivals_[index]))
                           : parent);
            }
        }
        std::ranges::reverse(path.cells);
        path.price(grid_);
    }

    const CostGrid& grid_;
    const TickCosts& tickCosts_;
    JumpScanner scanner_;
    BestFirstSearch<ExactHeap> search_;
    std::vector<std::uint8_t> arrivals_; ///< The direction in which each jump point was reached.

    Ranking inProgress_;
};

} // namespace navkiln
