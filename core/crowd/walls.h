#pragma once

#include "core/crowd/unit.h"

namespace navkiln {

/// How close to a wall a unit's centre likes to get. At 0.25, two walls of a hex would seal the side between them.
constexpr double wallClearance = 0.21;

/// A quick test for the usual case, in which no wall or fence is next to a cell. It may miss some.
inline bool isInTheOpen(const CostGrid& grid, Cell cell) {
    const Layout& layout = grid.layout();
    return grid.shape().topology != Topology::Square4 && !grid.hasFences() &&
           layout.directions(grid.steps(Way::Out)[layout.indexOf(cell)]) == layout.directions(255);
}

inline bool mayCross(const CostGrid& grid, const Unit& unit, int side) {
    return (unit.headedSides >> side & 1U) != 0 ? grid.canStep(unit.cell, side) : grid.canStepBothWays(unit.cell, side);
}

/// Calls `visit(towards, distance)` for each wall and fence next to the unit's cell, with a unit vector to its nearest
/// point. A one-way side counts unless the unit's way leads across it, so that nobody is jostled off a ledge.
template <typename Visit>
void forEachWall(const CostGrid& grid, const Unit& unit, Visit visit) {
    if (isInTheOpen(grid, unit.cell)) {
        return;
    }
    const Topology topology = grid.shape().topology;

    const int sides = sideCount(topology);
    const Point local = unit.position - centreOf(topology, unit.cell);
    for (int side = 0; side < sides; ++side) {
        const Point normal = sideNormal(topology, side);
        const int next = (side + 1) % sides;
        if (!mayCross(grid, unit, side)) {
            visit(normal, 0.5 - dot(local, normal));
        } else if (!isHex(topology) && grid.canStep(unit.cell, next) && !grid.isCornerOpen(unit.cell, 4 + side)) {
            const Point corner = (normal + sideNormal(topology, next)) * 0.5 - local;
            visit(normalised(corner), lengthOf(corner));
        }
    }
}

/// Moves a unit by less than half a cell. It slides along a wall, and never enters one.
void slide(const CostGrid& grid, Unit& unit, Point offset);

} // namespace navkiln
