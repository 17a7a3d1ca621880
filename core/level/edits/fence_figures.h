#pragma once

#include "core/grid/plane.h"
#include "core/level/fences.h"

// The sides that the fence tool draws. Each faces the way that a one-way fence lets agents through: it is given from
// the cell that they leave. Cells may be off the map.

namespace navkiln {

/// The side nearest to a point. It faces down or, if it is upright, to the right.
Fence sideNearest(Topology topology, Point point);

/// An unbroken line of sides between the corners nearest to two points, or the one nearest side when they are close.
/// As a whole it faces as sideNearest() does.
std::vector<Fence> sidesAlong(Topology topology, Point from, Point to);

/// The sides around a box of cells, facing out.
std::vector<Fence> sidesAround(Topology topology, CellRect box);

/// The two ends of a side, clockwise around its cell.
std::array<Point, 2> endsOfSide(Topology topology, const Fence& fence);

} // namespace navkiln
