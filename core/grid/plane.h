#pragma once

#include "core/grid/topology.h"

#include <cmath>
#include <optional>
#include <vector>

namespace navkiln {

/// A position in the plane where cells that share a side are 1 apart and the centre of [0, 0] is (0.5, 0.5).
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(const Point&, const Point&) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

constexpr double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}
inline double lengthOf(Point vector) {
    return std::sqrt(dot(vector, vector));
}
/// Of length 1, or else zero.
inline Point normalised(Point vector) {
    const double length = lengthOf(vector);
    return length > 0 ? vector * (1 / length) : Point{};
}
inline Point limited(Point vector, double length) {
    return dot(vector, vector) > length * length ? normalised(vector) * length : vector;
}
/// A quarter turn clockwise on screen.
constexpr Point rightOf(Point vector) {
    return {-vector.y, vector.x};
}

/// The distance between the rows of a pointy-top grid, or the columns of a flat-top one.
constexpr double hexPitch = std::numbers::sqrt3 / 2;

constexpr Point centreOf(Topology topology, Cell cell) {
    const Cell axial = toAxial(topology, cell);
    if (!isHex(topology)) {
        return {cell.x + 0.5, cell.y + 0.5};
    }
    return isFlatTop(topology) ? Point{0.5 + axial.x * hexPitch, 0.5 + axial.y + axial.x * 0.5}
                               : Point{0.5 + axial.x + axial.y * 0.5, 0.5 + axial.y * hexPitch};
}

/// The unit vector across a side of a cell, to the neighbour in that direction.
constexpr Point sideNormal(Topology topology, int side) {
    if (!isHex(topology)) {
        return {static_cast<double>(squareDirections[side].x), static_cast<double>(squareDirections[side].y)};
    }
    const Cell step = hexDirections[side];
    return isFlatTop(topology) ? Point{step.x * hexPitch, step.y + step.x * 0.5}
                               : Point{step.x + step.y * 0.5, step.y * hexPitch};
}

/// The width and height of the box around one cell.
constexpr Point cellExtent(Topology topology) {
    if (!isHex(topology)) {
        return {1, 1};
    }
    return isFlatTop(topology) ? Point{1 / hexPitch, 1} : Point{1, 1 / hexPitch};
}

/// The cell that holds the point; it may be off the map.
Cell cellAt(Topology topology, Point point);

/// A cell's corners as offsets from its centre, clockwise. The side crossed by direction d runs from corner d to d + 1.
std::vector<Point> cellCorners(Topology topology);

/// The part of a line that lies in the box between two corners, from 0 at its start to 1 at its end; absent if there is
/// none.
std::optional<std::pair<double, double>> partWithin(Point from, Point to, Point low, Point high);

/// The cells along the straight line from one centre to another, both included, each next to the one before.
std::vector<Cell> cellsAlong(Topology topology, Cell from, Cell to);

} // namespace navkiln
