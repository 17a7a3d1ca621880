#pragma once

#include "core/base/spelling.h"
#include "core/grid/cell.h"

#include <array>
#include <cstdlib>
#include <numbers>
#include <span>

namespace navkiln {

enum class Topology { Square4, Square8, HexOddR, HexEvenR, HexOddQ, HexEvenQ };

template <>
struct Spelling<Topology> {
    static constexpr std::array names{"square4", "square8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"};
};

/// How many of a diagonal's two side cells may be blocked: none, one or both.
enum class Corners { Never, One, Always };

template <>
struct Spelling<Corners> {
    static constexpr std::array names{"never", "one", "always"};
};

constexpr int maxGridSide = 8192;

/// A level's `grid` section.
struct GridShape {
    Topology topology = Topology::Square8;
    int width = 0;
    int height = 0;
    Corners corners = Corners::Never;
    double diagonalCost = std::numbers::sqrt2;

    constexpr CellRect bounds() const { return {0, 0, width, height}; }
    constexpr bool contains(Cell cell) const { return bounds().contains(cell); }
    constexpr std::size_t cellCount() const { return static_cast<std::size_t>(width) * height; }
    /// The cell's index in a row-major array with no border.
    constexpr std::size_t offsetOf(Cell cell) const { return static_cast<std::size_t>(cell.y) * width + cell.x; }

    friend bool operator==(const GridShape&, const GridShape&) = default;
};

/// Calls `visit(cell, offset)` in row-major order.
template <typename Visit>
void forEachCell(const GridShape& shape, Visit visit) {
    std::size_t offset = 0;
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            visit(Cell{x, y}, offset++);
        }
    }
}

constexpr bool isHex(Topology topology) {
    return topology >= Topology::HexOddR;
}

constexpr bool isFlatTop(Topology topology) {
    return topology >= Topology::HexOddQ;
}

/// Whether this row (pointy top) or column (flat top) of a hex grid is shifted by half a cell.
constexpr bool isShiftedLine(Topology topology, int line) {
    const bool evenShifts = topology == Topology::HexEvenR || topology == Topology::HexEvenQ;
    return isHex(topology) && ((line & 1) == 0) == evenShifts;
}

/// Coordinates in which one offset is the same move everywhere. On square grids they are the cell's own.
constexpr Cell toAxial(Topology topology, Cell cell) {
    if (!isHex(topology)) {
        return cell;
    }
    const int even = isShiftedLine(topology, 0) ? 1 : 0;
    return isFlatTop(topology) ? Cell{cell.x, cell.y - ((cell.x + even) >> 1)}
                               : Cell{cell.x - ((cell.y + even) >> 1), cell.y};
}

constexpr Cell fromAxial(Topology topology, Cell axial) {
    return axial + (axial - toAxial(topology, axial));
}

/// The fewest steps between two cells of a hex grid.
constexpr int hexDistance(Topology topology, Cell a, Cell b) {
    const Cell d = toAxial(topology, a) - toAxial(topology, b);
    return std::max({d.x, -d.x, d.y, -d.y, d.x + d.y, -d.x - d.y});
}

/// Axial offsets of the directions, clockwise on screen. Baked arrows and tile art are numbered by them, so the
/// order is part of the file format. Square: E, S, W, N, then the diagonals SE, SW, NW, NE.
constexpr std::array<Cell, 8> squareDirections{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
/// Pointy top: E, SE, SW, W, NW, NE. Flat top: SE, S, SW, NW, N, NE.
constexpr std::array<Cell, 6> hexDirections{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

/// The directions that an agent can move in.
constexpr int directionCount(Topology topology) {
    return isHex(topology) ? 6 : topology == Topology::Square8 ? 8 : 4;
}

/// The first this many directions cross a side of the cell.
constexpr int sideCount(Topology topology) {
    return isHex(topology) ? 6 : 4;
}

constexpr int oppositeDirection(Topology topology, int direction) {
    return isHex(topology) ? (direction + 3) % 6 : direction ^ 2;
}

/// May be off the map.
constexpr Cell neighbour(Topology topology, Cell cell, int direction) {
    const Cell step = isHex(topology) ? hexDirections[direction] : squareDirections[direction];
    return fromAxial(topology, toAxial(topology, cell) + step);
}

} // namespace navkiln
