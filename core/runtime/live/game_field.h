#pragma once

#include "core/runtime/live/live_level.h"
#include "core/search/fields/flow_field.h"

namespace navkiln::runtime {

/// A baked field, or one that the game has built. It stays as it is until it is repaired.
class GameField {
public:
    /// The level must outlive it.
    GameField(const LiveLevel& level, const nav::Field& baked)
        : level_(&level), recipe_(baked.recipe), baked_(&baked) {}
    /// With a `safeCost`, the cells are threats and not goals.
    GameField(const LiveLevel& level, std::size_t agent, std::vector<Cell> cells, std::optional<double> safeCost);

    const LiveLevel& level() const { return *level_; }
    const nav::Recipe& recipe() const { return recipe_; }
    bool isBaked() const { return baked_ != nullptr; }
    bool flees() const { return safeCost_.has_value(); }
    /// No other field has the same, and a repair changes it. 0 for a baked field that is as it was.
    std::uint64_t revision() const { return revision_; }

    /// The cell may be off the map.
    Signpost at(Cell cell) const;
    /// Whether a unit that takes a diagonal may brush the cells on both sides of it.
    bool hasRoomAtCorner(Cell cell, int diagonal) const;

    bool isUpToDate() const;
    void repair();

private:
    bool isRightAt(const CostGrid& grid, Cell cell) const;
    void noteCorners(const CostGrid& grid, const GridChange& change);

    const LiveLevel* level_;
    nav::Recipe recipe_;
    const nav::Field* baked_ = nullptr;
    std::optional<double> safeCost_;
    std::optional<FlowField> built_; ///< Takes the place of `baked_`.
    Version version_ = 0;
    std::uint64_t revision_ = 0;
    /// For `built_`: bit d of a cell is set where its diagonal 4 + d is open. Empty where that follows from the walls.
    CellBytes openCorners_;
};

} // namespace navkiln::runtime
