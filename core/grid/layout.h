#pragma once

#include "core/base/assertion.h"
#include "core/base/large_array.h"
#include "core/grid/topology.h"

#include <cstddef>
#include <cstdint>

namespace navkiln {

/// A cell's index in a padded flat array.
using CellIndex = std::int32_t;

/// A byte for each cell.
using CellBytes = LargeArray<std::uint8_t>;

/// The cost class of the padding, and of every cell where the agent cannot stand.
constexpr std::uint8_t blockedClass = 255;

constexpr bool isDiagonal(Topology topology, int direction) {
    return direction >= sideCount(topology);
}

constexpr double stepLength(const GridShape& shape, int direction) {
    return isDiagonal(shape.topology, direction) ? shape.diagonalCost : 1;
}

/// How a grid lies in a flat array: row by row, with padding all round so that no loop checks for the map's edge.
///
/// A cell's steps are one byte, with bit d for direction d. A hex's neighbours depend on whether its line is shifted,
/// which the spare top bit tells, so one loop serves every topology without working out coordinates.
class Layout {
public:
    /// Rows start at multiples of this and are a multiple of it long.
    static constexpr int block = 16;
    static constexpr std::uint8_t shiftedBit = 128;

    Layout() = default;
    explicit Layout(const GridShape& shape)
        : stride_((shape.width / block + 1) * block), origin_(stride_ + block),
          size_(2 * origin_ + shape.height * stride_), directionBits_((1U << directionCount(shape.topology)) - 1) {
        for (const Cell cell : {Cell{0, 0}, Cell{1, 1}}) {
            for (int direction = 0; direction < directionCount(shape.topology); ++direction) {
                const int shifted = isShiftedLine(shape.topology, 0) ? 1 - cell.x : cell.x;
                const Cell step = neighbour(shape.topology, cell, direction) - cell;
                steps_[shifted][direction] = step;
                offsets_[shifted][direction] = step.y * stride_ + step.x;
            }
        }
    }

    int stride() const { return stride_; }
    std::size_t size() const { return size_; }
    /// Whether a cell of the map may lie there: its neighbours, and the vectors that the kernels read around it, are in
    /// the array.
    bool holds(CellIndex index) const { return index >= origin_ && index < size_ - origin_; }
    /// The cell may be one past the map's edge.
    CellIndex indexOf(Cell cell) const {
        NAVKILN_ASSERT(cell.x >= -1 && cell.x < stride_ && cell.y >= -1 && cell.y * stride_ <= size_ - 2 * origin_);
        return origin_ + cell.y * stride_ + cell.x;
    }
    Cell cellOf(CellIndex index) const {
        NAVKILN_ASSERT(holds(index));
        return {(index - origin_) % stride_, (index - origin_) / stride_};
    }

    unsigned directions(std::uint8_t moves) const { return moves & directionBits_; }
    /// By direction, for a cell with that byte: what to add to its coordinates, and to its index.
    const std::array<Cell, 8>& steps(std::uint8_t moves) const { return steps_[moves / shiftedBit]; }
    const std::array<CellIndex, 8>& offsets(std::uint8_t moves) const { return offsets_[moves / shiftedBit]; }

private:
    int stride_ = 0;
    int origin_ = 0;
    int size_ = 0;
    unsigned directionBits_ = 0;
    std::array<std::array<Cell, 8>, 2> steps_{};
    std::array<std::array<CellIndex, 8>, 2> offsets_{};
};

} // namespace navkiln
