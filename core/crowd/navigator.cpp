#include "core/crowd/navigator.h"

namespace navkiln {

std::vector<Cell> changedCells(const CostGrid& before, const CostGrid& after) {
    std::vector<Cell> changed;
    forEachCell(after.shape(), [&](Cell cell, std::size_t) {
        if (before.costAt(cell) != after.costAt(cell) || before.movesFrom(cell) != after.movesFrom(cell)) {
            changed.push_back(cell);
        }
    });
    for (const auto& [one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const LinkEdge& jump : one->jumps()) {
            if (one->stepCost(jump.from, jump.to) != other->stepCost(jump.from, jump.to)) {
                changed.push_back(jump.from);
            }
        }
    }
    return changed;
}

void SharedField::noteChange(const CostGrid& grid, std::span<const Cell> changed) {
    const auto isImproved = [&](Cell cell) {
        double best = grid.canStand(cell) && std::ranges::count(goals_, cell) > 0 ? 0 : blockedCost;
        grid.forEachStep(cell, [&](Cell to, double cost) { best = std::min(best, cost + field_->costAt(to)); });
        return best < field_->costAt(cell) * (1 - 1e-6);
    };
    const auto review = [&](Cell cell) {
        if (!field_ || !grid.canStand(cell)) {
            return;
        }
        const std::optional<Cell> next = field_->next(cell);
        if (isImproved(cell)) {
            field_.reset(); // There is no telling how far a shortcut's effect reaches.
        } else if (next && grid.stepCost(cell, *next) + field_->costAt(*next) > field_->costAt(cell) * (1 + 1e-6)) {
            outdateWaysThrough(grid, cell);
        }
    };
    for (const Cell cell : changed) {
        review(cell);
        grid.forEachStep(cell, [&](Cell beside, double) { review(beside); });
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
        for (const LinkTable::Entry& link : grid.linksIn().at(grid.layout().indexOf(here))) {
            takeIfItLeadsHere(grid.jumps()[link.jump].from);
        }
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
    const std::vector<Cell> changed = changedCells(*before, *grid_);
    if (changed.empty()) {
        return;
    }
    bool isAnythingCheaper = false;
    for (const Cell cell : changed) {
        isAnythingCheaper = isAnythingCheaper || grid_->costAt(cell) < before->costAt(cell);
        grid_->forEachStep(cell, [&](Cell to, double cost) {
            isAnythingCheaper = isAnythingCheaper || cost < before->stepCost(cell, to);
        });
    }
    const auto differs = [&](Cell from, Cell to) { return grid_->stepCost(from, to) != before->stepCost(from, to); };
    std::erase_if(known_, [&](const auto& known) {
        const Walk& walk = known.second;
        return isAnythingCheaper || !walk || std::ranges::adjacent_find(*walk, differs) != walk->end();
    });
}

} // namespace navkiln
