#include "core/search/smoothing/sight_line.h"

namespace navkiln {
namespace {

/// Two lines, a hair to either side, see both cells at every corner and border that the real one touches.
constexpr double hair = 1e-9;

/// Calls `visit(cell, length, exit)` for each cell that a line crosses, until that returns false. `exit` is the side
/// that it leaves by, or -1 in the last. `aside` moves the line.
template <typename Visit>
void crossCells(Topology topology, Point from, Point heading, double length, Point aside, Visit visit) {
    Cell cell = cellAt(topology, from);
    for (double done = 0; done < length;) {
        // Small numbers are added last, so that they survive far from the origin.
        const Point start = (from - centreOf(topology, cell)) + aside;
        double leaves = blockedCost;
        int exit = 0;
        for (int side = 0; side < sideCount(topology); ++side) {
            const Point normal = sideNormal(topology, side);
            if (const double speed = dot(heading, normal); speed > 1e-9) {
                if (const double at = (0.5 - dot(start, normal)) / speed; at < leaves) {
                    leaves = at;
                    exit = side;
                }
            }
        }
        leaves = std::clamp(leaves, done, length);
        if (!visit(cell, leaves - done, leaves < length ? exit : -1)) {
            return;
        }
        done = leaves;
        cell = neighbour(topology, cell, exit);
    }
}

/// The agent can stand on the cell.
bool isBarredExit(const CostGrid& grid, Cell cell, int exit) {
    return grid.hasFences() && exit >= 0 && grid.isBarred(grid.layout().indexOf(cell), exit);
}

/// Whether a fence ends at, or runs through, the top left corner of a cell.
bool hasFenceAt(const CostGrid& grid, Cell corner) {
    constexpr std::array<Cell, 4> around{
        {{-1, -1}, {0, -1}, {0, 0}, {-1, 0}}}; // Each leaves for the next by its index.
    for (int side = 0; side < 4; ++side) {
        const Cell one = corner + around[side];
        const Cell next = corner + around[(side + 1) % 4];
        if (grid.canStand(one) && grid.canStand(next) && !grid.canStepBothWays(one, side)) {
            return true;
        }
    }
    return false;
}

} // namespace

bool grazesFence(const CostGrid& grid, Point from, Point to, double distance) {
    const Point heading = normalised(to - from);
    const double length = lengthOf(to - from);
    bool grazes = false;
    crossCells(grid.shape().topology, from, heading, grid.hasFences() ? length : 0, {},
               [&](Cell cell, double /*length*/, int /*exit*/) {
                   forEachCell(CellRect::spanning(cell, cell + Cell{1, 1}), [&](Cell corner) {
                       const Point offset = Point{1.0 * corner.x, 1.0 * corner.y} - from;
                       const Point gap = offset - heading * std::clamp(dot(offset, heading), 0.0, length);
                       grazes = grazes || (lengthOf(gap) < distance && hasFenceAt(grid, corner));
                   });
                   return !grazes;
               });
    return grazes;
}

double lineCost(const CostGrid& grid, Point from, Point to) {

    constexpr double sliver = 1e-7;
    const Point heading = normalised(to - from);
    double total = 0;
    for (const double side : {-hair, hair}) {
        crossCells(grid.shape().topology, from, heading, lengthOf(to - from), rightOf(heading) * side,
                   [&](Cell cell, double length, int exit) {
                       const double cost = grid.costAt(cell);
                       total += cost == blockedCost || isBarredExit(grid, cell, exit) ? blockedCost
                                : length > sliver                                     ? cost * length
                                                                                      : 0;
                       return total != blockedCost;
                   });
    }
    return total / 2;
}

double freeDistance(const CostGrid& grid, Point from, Point heading, double limit) {
    double distance = 0;
    crossCells(grid.shape().topology, from, heading, limit, {}, [&](Cell cell, double length, int exit) {
        distance += grid.canStand(cell) ? length : 0;
        return grid.canStand(cell) && !isBarredExit(grid, cell, exit);
    });
    return distance;
}

std::optional<RayHit> castRay(const CostGrid& grid, Point from, Point to, const std::function<void(Cell)>& prepare) {
    const Topology topology = grid.shape().topology;
    const auto canStand = [&](Cell cell) {
        prepare(cell);
        return grid.canStand(cell);
    };
    if (!canStand(cellAt(topology, from))) {
        return RayHit{0, cellAt(topology, from)};
    }
    const Point heading = normalised(to - from);
    std::optional<RayHit> first;
    for (const double side : {-hair, hair}) {
        double distance = 0;
        crossCells(topology, from, heading, lengthOf(to - from), rightOf(heading) * side,
                   [&](Cell cell, double length, int exit) {
                       distance += length;
                       const bool isHit =
                           exit >= 0 && (isBarredExit(grid, cell, exit) || !canStand(neighbour(topology, cell, exit)));
                       if (isHit && (!first || distance < first->distance)) {
                           first = {distance, cell, exit};
                       }
                       return !isHit;
                   });
    }
    return first;
}

bool crossesAny(Topology topology, Point from, Point to, const std::function<bool(Cell)>& test) {
    const Cell first = cellAt(topology, from);
    bool crosses = false;
    crossCells(topology, from, normalised(to - from), lengthOf(to - from), {},
               [&](Cell cell, double /*length*/, int /*exit*/) {
                   crosses = cell != first && test(cell);
                   return !crosses;
               });
    return crosses;
}

void appendCellsCrossed(Topology topology, Point from, Point to, std::vector<Cell>& cells) {
    const Cell first = cellAt(topology, from);
    crossCells(topology, from, normalised(to - from), lengthOf(to - from), {},
               [&](Cell cell, double /*length*/, int /*exit*/) {
                   if (cell != first) {
                       cells.push_back(cell);
                   }
                   return true;
               });
}

} // namespace navkiln
