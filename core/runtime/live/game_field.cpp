#include "core/runtime/live/game_field.h"

#include "core/search/queries/flee_field.h"

namespace navkiln::runtime {

GameField::GameField(const LiveLevel& level, std::size_t agent, std::vector<Cell> cells, std::optional<double> safeCost)
    : level_(&level), recipe_{agent, std::move(cells)}, safeCost_(safeCost) {
    std::ranges::sort(recipe_.cells);
    repair();
}

Signpost GameField::at(Cell cell) const {
    if (built_) {
        Signpost signpost = built_->at(cell);
        // A baked field keeps the precision of its file through a repair.
        signpost.cost = baked_ != nullptr ? static_cast<float>(signpost.cost) : signpost.cost;
        return signpost;
    }
    const GridShape& shape = level_->file().shape;
    const std::uint8_t arrow =
        baked_ != nullptr && shape.contains(cell) ? baked_->arrows[shape.offsetOf(cell)] : storedNoArrow;
    if (arrow > goalArrow) {
        return {.next = cell};
    }
    const Cell next = arrow == goalArrow   ? cell
                      : arrow == linkArrow ? baked_->links.find(cell)->second
                                           : neighbour(shape.topology, cell, arrow);
    return {arrow, next, baked_->costs[shape.offsetOf(cell)]};
}

bool GameField::hasRoomAtCorner(Cell cell, int diagonal) const {
    // The file's grid has every door open, but the field knows which were shut.
    const CostGrid& stored = *level_->file().agents[recipe_.agent].grid;
    const bool isOpen =
        !built_ ? stored.isCornerOpen(cell, diagonal)
                : openCorners_.empty() || (openCorners_[stored.layout().indexOf(cell)] >> (diagonal - 4) & 1U) != 0;
    return isOpen && std::ranges::all_of(sidesOfDiagonal(diagonal), [&](int side) {
               return at(cell + squareDirections[side]).cost != blockedCost;
           });
}

void GameField::noteCorners(const CostGrid& grid, const GridChange& change) {
    if (!grid.hasFences() || grid.shape().topology != Topology::Square8 || grid.shape().corners == Corners::Never) {
        openCorners_ = CellBytes();
        return;
    }
    const auto note = [&](Cell cell) {
        unsigned open = 0;
        for (int diagonal = 4; diagonal < 8; ++diagonal) {
            open |= grid.isCornerOpen(cell, diagonal) ? 1U << (diagonal - 4) : 0;
        }
        openCorners_[grid.layout().indexOf(cell)] = static_cast<std::uint8_t>(open);
    };
    if (change.isEverything || openCorners_.empty()) {
        openCorners_.resize(grid.layout().size());
        return forEachCell(grid.shape().bounds(), note);
    }
    std::ranges::for_each(change.cells, [&](CellIndex cell) { note(grid.layout().cellOf(cell)); });
}

/// A field is right exactly when each cell's cost is that of its best move, and its arrow is such a move.
bool GameField::isRightAt(const CostGrid& grid, Cell cell) const {
    double best = grid.canStand(cell) && std::ranges::binary_search(recipe_.cells, cell) ? 0 : blockedCost;
    grid.forEachMoveFrom(cell, [&](const Move& move) { best = std::min(best, move.cost + at(move.to).cost); });
    const Signpost signpost = at(cell);
    return nav::areAlike(best, signpost.cost) &&
           (signpost.arrow >= goalArrow ||
            nav::areAlike(best, grid.moveBetween(cell, signpost.next).cost + at(signpost.next).cost));
}

bool GameField::isUpToDate() const {
    if (!built_ && !isBaked()) {
        return false;
    }
    if (const bool isUnchanged = version_ == level_->state().version(); isUnchanged || flees()) {
        return isUnchanged;
    }
    const Lease map = level_->maps(recipe_.agent, recipe_.closedDoors).lease();
    const CostGrid& grid = map->grid();
    if (const GridChange change = level_->state().changeSince(version_, grid); !change.isEverything) {
        return std::ranges::all_of(change.cells,
                                   [&](CellIndex cell) { return isRightAt(grid, grid.layout().cellOf(cell)); });
    }
    bool isRight = true;
    forEachCell(grid.shape().bounds(), [&](Cell cell) { isRight = isRight && isRightAt(grid, cell); });
    return isRight;
}

void GameField::repair() {
    if (version_ == level_->state().version() && (built_ || isBaked())) {
        return;
    }
    const Lease map = level_->maps(recipe_.agent, recipe_.closedDoors).lease();
    const CostGrid& grid = map->grid();
    if (!built_ && isBaked() && GridChange(level_->bakedGrid(recipe_), grid).isNothing()) {
        version_ = map->version();
        return;
    }

    // If memory runs out, the field is as baked, or empty.
    std::optional<FlowField> field = std::exchange(built_, std::nullopt);
    const Version last = std::exchange(version_, 0);
    const GridChange change = field && !flees() ? level_->state().changeSince(last, grid) : GridChange::everything();
    if (!change.isEverything) {
        field->repair(grid, change);
    } else {
        field.reset();
        field = flees() ? fleeField(grid, recipe_.cells, *safeCost_) : FlowField(grid, recipe_.cells);
    }
    noteCorners(grid, change);
    static std::atomic<std::uint64_t> lastRevision = 0;
    built_ = std::move(field);
    version_ = map->version();
    revision_ = ++lastRevision;
}

} // namespace navkiln::runtime
