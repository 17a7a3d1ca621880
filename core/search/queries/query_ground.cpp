#include "core/search/queries/query_ground.h"

#include <algorithm>

namespace navkiln {

void QueryGround::swapCosts(QueryCosts& costs) {
    std::swap(costs_, costs);
    revision_.reset();
}

void QueryGround::follow(const GroundView& level, std::uint64_t revision) {
    if (revision_ == revision) {
        return;
    }
    revision_.reset();
    terrainCosts_.assign(level.terrainCosts.begin(), level.terrainCosts.end());
    for (const auto& [terrain, cost] : costs_.terrainCosts) {
        terrainCosts_[terrain] = cost;
    }
    closedCells_.assign(level.closedCells.begin(), level.closedCells.end());
    closedCells_.insert(closedCells_.end(), costs_.closedCells.begin(), costs_.closedCells.end());
    std::ranges::sort(closedCells_);
    GroundView ground = level;
    ground.terrainCosts = terrainCosts_;
    ground.closedCells = closedCells_;
    if (lazy_) {
        lazy_->reset(ground);
    } else {
        lazy_.emplace(ground);
    }

    const Layout& layout = lazy_->grid().layout();
    std::ranges::for_each(charged_, [&](CellIndex cell) { extraCosts_[cell] = 0; });
    charged_.clear();
    if (!costs_.extraCosts.empty() && !extraCosts_) {
        extraCosts_ = zeroedBlock<double>(layout.size());
    }
    for (const auto& [cell, cost] : costs_.extraCosts) {
        extraCosts_[charged_.emplace_back(layout.indexOf(cell))] += cost;
    }
    revision_ = revision;
}

double QueryGround::safeScale(double levelScale, Heuristic heuristic) const {
    if (costs_.terrainCosts.empty()) {
        return levelScale;
    }
    // Any terrain may now be entered, and any link taken.
    const GridShape& shape = lazy_->grid().shape();
    double scale = blockedCost;
    const auto allow = [&](Cell from, Cell to, double cost) {
        if (const double distance = heuristicDistance(heuristic, shape, from, to); distance > 0) {
            scale = std::min(scale, cost / distance);
        }
    };
    const double cheapest = std::ranges::min(terrainCosts_);
    for (const Cell from : {Cell{2, 2}, Cell{3, 3}}) {
        for (int direction = 0; direction < directionCount(shape.topology); ++direction) {
            allow(from, neighbour(shape.topology, from, direction), cheapest * stepLength(shape, direction));
        }
    }
    for (const Move& edge : lazy_->grid().linkTable().edges()) {
        allow(edge.from, edge.to, edge.cost);
    }
    return scale == blockedCost ? 1 : scale;
}

} // namespace navkiln
