#pragma once

#include "core/grid/live_grid.h"

namespace navkiln {

/// A cost grid that is worked out a block at a time, where a search goes. Changing its ground costs nothing up front.
class LazyGrid {
public:
    /// The ground's arrays must live until the next reset, and its closed cells be sorted.
    explicit LazyGrid(const GroundView& ground);

    /// Goes on to another ground of the same shape, for the same size of agent.
    void reset(const GroundView& ground);

    /// Only what has been prepared means anything, and sampleSteps() nothing.
    const CostGrid& grid() const { return live_.grid(); }

    /// Makes a cell's cost and steps right. It may be off the map.
    void prepare(Cell cell) {
        if (ground_.shape.contains(cell) && preparedIn_[blockOf(cell)] != round_) {
            prepareBlock(cell);
        }
    }
    void prepare(CellRect area);
    /// The same for the links out of it too.
    void prepareMovesFrom(Cell cell);

private:
    static constexpr int side = Layout::block;

    std::size_t blockOf(Cell cell) const { return static_cast<std::size_t>(cell.y / side) * columns_ + cell.x / side; }
    void prepareBlock(Cell cell);

    GroundView ground_;
    LiveGrid live_;
    int columns_;
    std::uint64_t round_ = 1;
    LargeArray<std::uint64_t> preparedIn_;
};

} // namespace navkiln
