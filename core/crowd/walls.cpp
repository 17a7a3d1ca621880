#include "core/crowd/walls.h"

#include "core/search/smoothing/sight_line.h"

namespace navkiln {
namespace {

void moveIfFree(const CostGrid& grid, Unit& unit, Point offset) {
    const Point position = unit.position + offset;
    const Topology topology = grid.shape().topology;
    const Cell cell = cellAt(topology, position);
    bool isFree = cell == unit.cell;
    for (int direction = 0; !isFree && direction < (isHex(topology) ? 6 : 8); ++direction) {
        // A move past a corner must have a side to go round by.
        isFree = neighbour(topology, unit.cell, direction) == cell &&
                 (isDiagonal(topology, direction) ? grid.detourOf(unit.cell, direction).has_value()
                                                  : mayCross(grid, unit, direction));
    }
    if (isFree && cell != unit.cell && grid.hasFences()) {
        isFree = lineCost(grid, unit.position, position) != blockedCost;
    }
    if (isFree) {
        unit.headedSides = cell == unit.cell ? unit.headedSides : 0;
        unit.position = position;
        unit.cell = cell;
    }
}

} // namespace

void slide(const CostGrid& grid, Unit& unit, Point offset) {
    // A unit that is too close already is eased away, and not thrown.
    constexpr double easing = 0.05;
    forEachWall(grid, unit, [&](Point towards, double distance) {
        const double allowed = std::max(distance - wallClearance, -easing);
        offset = offset - towards * std::max(0.0, dot(offset, towards) - allowed);
    });
    moveIfFree(grid, unit, offset);
}

} // namespace navkiln
