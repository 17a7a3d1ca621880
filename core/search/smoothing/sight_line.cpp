#include "core/search/smoothing/sight_line.h"

namespace navkiln {
namespace {

/// Calls `visit(cell, length)` for each cell that a line crosses, until that returns false. `aside` moves the line.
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
        if (!visit(cell, leaves - done)) {
            return;
        }
        done = leaves;
        cell = neighbour(topology, cell, exit);
    }
}

} // namespace

double lineCost(const CostGrid& grid, Point from, Point to) {
    // Two lines, a hair to either side, see both cells at every corner and border that the real one touches.
    constexpr double hair = 1e-9;
    constexpr double sliver = 1e-7;
    const Point heading = normalised(to - from);
    double total = 0;
    for (const double side : {-hair, hair}) {
        crossCells(grid.shape().topology, from, heading, lengthOf(to - from), rightOf(heading) * side,
                   [&](Cell cell, double length) {
                       const double cost = grid.costAt(cell);
                       total += cost == blockedCost ? cost : length > sliver ? cost * length : 0;
                       return total != blockedCost;
                   });
    }
    return total / 2;
}

double freeDistance(const CostGrid& grid, Point from, Point heading, double limit) {
    double distance = 0;
    crossCells(grid.shape().topology, from, heading, limit, {}, [&](Cell cell, double length) {
        distance += grid.canStand(cell) ? length : 0;
        return grid.canStand(cell);
    });
    return distance;
}

void appendCellsCrossed(Topology topology, Point from, Point to, std::vector<Cell>& cells) {
    const Cell first = cellAt(topology, from);
    crossCells(topology, from, normalised(to - from), lengthOf(to - from), {}, [&](Cell cell, double /*length*/) {
        if (cell != first) {
            cells.push_back(cell);
        }
        return true;
    });
}

} // namespace navkiln
