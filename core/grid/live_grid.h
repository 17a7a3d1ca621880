#pragma once

#include "core/grid/cost_grid.h"

namespace navkiln {

/// A cost grid that is changed in place, a few cells at a time. Copies of grid() share its arrays, so take a new copy
/// after each change.
class LiveGrid {
public:
    /// What a cell is like, or was before a change.
    struct CellState {
        CellIndex cell = 0;
        std::uint8_t costClass = 0;
        std::uint8_t stepsOut = 0;
        std::uint8_t stepsIn = 0;
    };

    explicit LiveGrid(const CostGrid& from);
    /// With every cell blocked until it is redone. The ground's cells are not read.
    explicit LiveGrid(const GroundView& ground);
    LiveGrid(const LiveGrid&) = delete;
    LiveGrid& operator=(const LiveGrid&) = delete;

    const CostGrid& grid() const { return grid_; }

    static CellState stateOf(const CostGrid& grid, CellIndex cell) {
        return {cell, grid.classes()[cell], grid.steps(Way::Out)[cell], grid.steps(Way::In)[cell]};
    }
    CellState stateOf(CellIndex cell) const { return stateOf(grid_, cell); }

    /// Reads the ground again for the positions where the agent covers a cell of `edited`. Its closed cells must be
    /// sorted. Returns the cells whose cost or steps changed, which live until the next call.
    std::span<const CellState> redo(const GroundView& ground, CellRect edited);
    void setLinks(std::shared_ptr<const LinkTable> links);
    /// After this, only cells that are redone mean anything.
    void setTerrainCosts(std::span<const double> terrainCosts);

private:
    void copyFooting(const GroundView& ground, CellRect area);
    void makeRoomForFences();
    void pointAtFences();
    /// Adds to the count of each of the steps into a cell. True if a kind of step appears or disappears.
    bool countSteps(std::uint8_t costClass, std::uint8_t stepsIn, int count);
    void sampleSteps();

    CostGrid grid_;
    CellBytes classes_;
    CellBytes stepsOut_;
    // These are empty until there is a fence.
    CellBytes stepsIn_;
    CellBytes fences_;
    CellBytes barred_;

    std::ptrdiff_t fencedCells_ = 0;
    /// By the class of the cell entered, whether its line is shifted, and the direction that the step comes from.
    std::vector<std::array<std::array<int, 8>, 2>> stepCounts_{blockedClass};
    std::vector<CellState> changed_;
};

} // namespace navkiln
