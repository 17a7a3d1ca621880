#pragma once

#include "core/grid/cost_grid.h"
#include "core/grid/plane.h"

namespace navkiln {

/// The integral of the agent's cost along a straight line; blockedCost if it so much as touches a place where the agent
/// cannot stand, or a side that a fence bars in its direction. Along a border between two cells, their mean counts.
double lineCost(const CostGrid& grid, Point from, Point to);

/// Whether a line on a square grid passes within `distance` of the end of a fence.
bool grazesFence(const CostGrid& grid, Point from, Point to, double distance);

/// How far the agent can go from a point along a unit vector, up to `limit`.
double freeDistance(const CostGrid& grid, Point from, Point heading, double limit);

struct RayHit {
    double distance = 0;
    Cell cell;     ///< The last one before the obstacle.
    int side = -1; ///< Of that cell; -1 when the ray starts where the agent cannot stand.
};

/// Where a line first touches what lineCost() cannot pass. `prepare` hears of each cell before it is read.
std::optional<RayHit> castRay(const CostGrid& grid, Point from, Point to, const std::function<void(Cell)>& prepare);

/// Whether a straight line enters a cell for which the test holds.
bool crossesAny(Topology topology, Point from, Point to, const std::function<bool(Cell)>& test);

/// Appends the cells that a straight line enters, each of which shares a side with the one before.
void appendCellsCrossed(Topology topology, Point from, Point to, std::vector<Cell>& cells);

} // namespace navkiln
