#include "core/search/queries/flexible_search.h"

#include <algorithm>
#include <iterator>

namespace navkiln {

void FlexibleSearch::begin(const CostGrid& grid, const Request& request) {
    grid_ = &grid;
    ground_ = nullptr;
    start(request);
}

void FlexibleSearch::begin(QueryGround& ground, const Request& request) {
    grid_ = &ground.lazy().grid();
    ground_ = &ground;
    start(request);
}

bool FlexibleSearch::canStand(Cell cell) {
    if (ground_ != nullptr) {
        ground_->lazy().prepare(cell);
    }
    return grid_->canStand(cell);
}

void FlexibleSearch::start(const Request& request) {
    goals_.clear();
    std::ranges::copy_if(request.goals, std::back_inserter(goals_), [&](Cell goal) { return canStand(goal); });
    std::ranges::sort(goals_);
    goalBounds_ = boundsOf(goals_);
    // A cell that costs exactly the budget is in range, however its steps were rounded.
    budget_ = request.budget * (1 + 5e-7);
    heuristic_ = resolveHeuristic(request.heuristic, grid_->shape());
    straight_ = request.scale;
    diagonal_ = request.scale * assumedDiagonal(heuristic_, grid_->shape());

    path_.clear();
    closed_.clear();
    search_.clear();
    for (const Cell cell : request.starts) {
        if (canStand(cell) && budget_ >= 0) {
            const CellIndex index = grid_->layout().indexOf(cell);
            search_.open({estimate(cell), 0, 0, index}, index, 0);
        }
    }
}

double FlexibleSearch::estimate(Cell cell) const {
    const Topology topology = grid_->shape().topology;
    const auto distanceTo = [&](Cell goal) {
        return measureDistance(heuristic_, topology, cell, goal, straight_, diagonal_);
    };
    constexpr std::size_t mostMeasured = 16;
    if (goals_.size() > mostMeasured) {
        // On hexes, the nearest cell of a box is not found by clamping.
        return isHex(topology) ? 0
                               : distanceTo({std::clamp(cell.x, goalBounds_.left, goalBounds_.right - 1),
                                             std::clamp(cell.y, goalBounds_.top, goalBounds_.bottom - 1)});
    }
    double least = goals_.empty() ? 0 : blockedCost;
    for (const Cell goal : goals_) {
        least = std::min(least, distanceTo(goal));
    }
    return least;
}

const Path* FlexibleSearch::advance(std::size_t expansions) {
    const Layout& layout = grid_->layout();
    std::optional<Cell> reached;
    const auto expand = [&](CellIndex index, double here) {
        const Cell cell = layout.cellOf(index);
        closed_.push_back(index);
        if (goalBounds_.contains(cell) && std::ranges::binary_search(goals_, cell)) {
            reached = cell;
            return true;
        }
        if (ground_ != nullptr) {
            ground_->lazy().prepareMovesFrom(cell);
        }
        grid_->forEachOut(index, [&](const Arc& arc) {
            const double g = here + arc.cost + (ground_ != nullptr ? ground_->extraCostAt(arc.other) : 0);
            if (g <= budget_ && search_.improves(arc.other, g)) {
                search_.open({g + estimate(cell + arc.offset), g, 0, arc.other}, index, g);
            }
        });
        return --expansions == 0;
    };
    if (expansions > 0) {
        search_.run({}, expand);
    }
    path_.expanded = closed_.size();
    return reached ? &pathTo(*reached) : search_.isExhausted() ? &path_ : nullptr;
}

const Path& FlexibleSearch::pathTo(Cell cell) {
    const Layout& layout = grid_->layout();
    search_.traceTo(layout.indexOf(cell), way_);
    path_.cells.resize(way_.size());
    std::ranges::transform(way_, path_.cells.begin(), [&](NodeId node) { return layout.cellOf(node); });
    path_.found = true;
    path_.price(*grid_);
    path_.cost = search_.costOf(way_.back());
    return path_;
}

} // namespace navkiln
