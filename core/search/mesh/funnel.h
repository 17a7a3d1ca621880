#pragma once

#include "core/grid/cost_grid.h"
#include "core/grid/plane.h"

namespace navkiln {

/// A line that a path must cross, with its ends as the agent sees them. Both are one point where it must pass there.
struct Gate {
    Point left;
    Point right;
};

/// Appends the bends of the shortest line from the last of `points` through the gates. The last gate is one point.
void pullTaut(std::span<const Gate> gates, std::vector<Point>& points);

/// Drops the points after `first` that the line can skip at no more cost, and still keep clear of the walls.
void dropNeedlessBends(const CostGrid& grid, double clearance, std::size_t first, std::vector<Point>& points);

} // namespace navkiln
