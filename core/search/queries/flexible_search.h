#pragma once

#include "core/search/kernels/best_first_search.h"
#include "core/search/kernels/open_list.h"
#include "core/search/queries/path.h"
#include "core/search/queries/query_ground.h"

namespace navkiln {

/// A* for what the tuned searches do not offer: many starts, many goals or none, a budget, and a query's own costs. One
/// for each thread.
class FlexibleSearch {
public:
    struct Request {
        std::span<const Cell> starts;
        std::span<const Cell> goals; ///< With none that it can reach, it closes every cell within the budget.
        double budget = blockedCost;
        Heuristic heuristic = Heuristic::Zero;
        double scale = 0; ///< With the weight, if there is one.
    };

    explicit FlexibleSearch(const Layout& layout) : search_(layout.size()) {}

    /// The grid, or the ground, must stay as it is until the search is over.
    void begin(const CostGrid& grid, const Request& request);
    void begin(QueryGround& ground, const Request& request);

    /// Whether the agent can stand on any of the goals.
    bool hasGoal() const { return !goals_.empty(); }

    /// Closes at most this many cells. Null until the search is over; the path lives until the next one.
    const Path* advance(std::size_t expansions);

    // These tell what the last search closed.
    /// In order, so the cheapest first where there was no goal.
    std::span<const CellIndex> closed() const { return closed_; }
    bool isClosed(Cell cell) const {
        return grid_->shape().contains(cell) && search_.isClosed(grid_->layout().indexOf(cell));
    }
    double costOf(CellIndex cell) const { return search_.costOf(cell); }
    /// A start is its own parent.
    CellIndex parentOf(CellIndex cell) const { return search_.parentOf(cell); }
    const Path& pathTo(Cell cell);

private:
    void start(const Request& request);
    bool canStand(Cell cell);
    double estimate(Cell cell) const;

    const CostGrid* grid_ = nullptr;
    QueryGround* ground_ = nullptr;
    BestFirstSearch<ExactHeap> search_;
    std::vector<Cell> goals_; ///< Sorted.
    CellRect goalBounds_;
    double budget_ = blockedCost;
    Heuristic heuristic_ = Heuristic::Zero;
    double straight_ = 0;
    double diagonal_ = 0;
    LargeArray<CellIndex> closed_;
    std::vector<NodeId> way_;
    Path path_;
};

} // namespace navkiln
