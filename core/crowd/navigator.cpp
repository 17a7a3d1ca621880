#include "core/crowd/navigator.h"

#include <utility>

namespace navkiln {

void SharedField::noteChange(const CostGrid& grid, const GridChange& change) {
    if (change.isEverything) {
        field_.reset();
    }
    const auto isImproved = [&](Cell cell) {
        double best = grid.canStand(cell) && std::ranges::count(goals_, cell) > 0 ? 0 : blockedCost;
        grid.forEachMoveFrom(cell,
                             [&](const Move& move) { best = std::min(best, move.cost + field_->costAt(move.to)); });
        return best < field_->costAt(cell) * (1 - 1e-6);
    };
    for (const CellIndex index : change.cells) {
        const Cell cell = grid.layout().cellOf(index);
        if (!field_ || !grid.canStand(cell)) {
            continue;
        }
        const std::optional<Cell> next = field_->next(cell);
        if (isImproved(cell)) {
            field_.reset(); // There is no telling how far a shortcut's effect reaches.
        } else if (next &&
                   grid.moveBetween(cell, *next).cost + field_->costAt(*next) > field_->costAt(cell) * (1 + 1e-6)) {
            outdateWaysThrough(grid, cell);
        }
    }
}

void SharedField::outdateWaysThrough(const CostGrid& grid, Cell cell) {
    const GridShape& shape = grid.shape();
    outdated_.resize(shape.cellCount());
    for (std::vector<Cell> waiting{cell}; !waiting.empty();) {
        const Cell here = waiting.back();
        waiting.pop_back();
        if (outdated_[shape.offsetOf(here)]) {
            continue;
        }
        outdated_[shape.offsetOf(here)] = true;
        const auto takeIfItLeadsHere = [&](Cell from) {
            if (field_->next(from) == here) {
                waiting.push_back(from);
            }
        };
        for (int direction = 0; direction < directionCount(shape.topology); ++direction) {
            takeIfItLeadsHere(neighbour(shape.topology, here, direction));
        }
        grid.forEachLink<Way::In>(grid.layout().indexOf(here),
                                  [&](const Arc& link) { takeIfItLeadsHere(here + link.offset); });
    }
}

const FlowField& SharedField::from(Cell cell, const CostGrid& grid, PlanningCounts& counts, StopToken stop) {
    if (!field_ || (!outdated_.empty() && outdated_[grid.shape().offsetOf(cell)])) {
        field_.emplace(grid, goals_, stop);
        outdated_.clear();
        ++counts.fieldsBuilt;
    }
    return *field_;
}

void PathCache::learn(std::vector<Cell> walk) {
    const std::pair ends(walk.front(), walk.back());
    known_[ends] = std::make_shared<const std::vector<Cell>>(std::move(walk));
}

PathCache::Walk PathCache::between(Cell from, Cell to, PlanningCounts& counts, StopToken stop) {
    if (const auto known = known_.find({from, to}); known != known_.end()) {
        ++(known->second ? counts.pathsReused : counts.failuresRemembered);
        return known->second;
    }
    Path path = PathFinder(*grid_).find(from, to, Algorithm::Auto, {}, stop);
    ++counts.pathsSearched;
    return known_[{from, to}] = path.found ? std::make_shared<const std::vector<Cell>>(std::move(path.cells)) : nullptr;
}

bool PathCache::holds(const Walk& walk) const {
    const auto known = known_.find({walk->front(), walk->back()});
    return known != known_.end() && known->second == walk;
}

void PathCache::changeGrid(std::shared_ptr<const CostGrid> grid) {
    const std::shared_ptr<const CostGrid> before = std::exchange(grid_, std::move(grid));
    const GridChange change(*before, *grid_);
    if (change.isNothing()) {
        return;
    }
    bool isAnythingCheaper = change.isEverything;
    for (const CellIndex index : change.cells) {
        const Cell cell = grid_->layout().cellOf(index);
        isAnythingCheaper = isAnythingCheaper || grid_->costAt(cell) < before->costAt(cell);
        grid_->forEachMoveFrom(cell, [&](const Move& move) {
            isAnythingCheaper = isAnythingCheaper || move.cost < before->moveBetween(cell, move.to).cost;
        });
    }
    const auto differs = [&](Cell from, Cell to) {
        return grid_->moveBetween(from, to).cost != before->moveBetween(from, to).cost;
    };
    std::erase_if(known_, [&](const auto& known) {
        const Walk& walk = known.second;
        return isAnythingCheaper || !walk || std::ranges::adjacent_find(*walk, differs) != walk->end();
    });
}

} // namespace navkiln
