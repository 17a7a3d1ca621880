#include "core/crowd/walls.h"

namespace navkiln {
namespace {

void moveIfFree(const CostGrid& grid, Unit& unit, Point offset) {
    const Point position = unit.position + offset;
    const Cell cell = cellAt(grid.shape().topology, position);
    // On squares, a move past a corner must have a free side to go round by.
    const auto hasFreeSide = [&] {
        return grid.canStand({cell.x, unit.cell.y}) || grid.canStand({unit.cell.x, cell.y});
    };
    if (cell == unit.cell || (grid.canStand(cell) && (isHex(grid.shape().topology) || hasFreeSide()))) {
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
