#include "core/search/analyses/nearest.h"

#include "core/grid/plane.h"

namespace navkiln {

std::optional<Cell> nearestStandable(const CostGrid& grid, Cell cell, double radius) {
    const GridShape& shape = grid.shape();
    const Point centre = centreOf(shape.topology, cell);
    std::optional<Cell> nearest;
    double distance = radius;
    const auto consider = [&](Cell other) {
        if (grid.canStand(other)) {
            const double away = lengthOf(centreOf(shape.topology, other) - centre);
            const bool winsTie = !nearest || shape.offsetOf(other) < shape.offsetOf(*nearest);
            if (away < distance + (winsTie ? 1e-9 : -1e-9)) {
                nearest = other;
                distance = away;
            }
        }
    };
    // Square rings around the cell. On hexes, a ring's cells can be this much nearer than its number.
    const int lastRing = std::max({cell.x, cell.y, shape.width - 1 - cell.x, shape.height - 1 - cell.y});
    for (int ring = 0; ring <= lastRing && ring * hexPitch - 0.5 <= distance; ++ring) {
        for (int x = std::max(0, cell.x - ring); x <= std::min(shape.width - 1, cell.x + ring); ++x) {
            consider({x, cell.y - ring});
            consider({x, cell.y + ring});
        }
        for (int y = std::max(0, cell.y - ring + 1); y < std::min(shape.height, cell.y + ring); ++y) {
            consider({cell.x - ring, y});
            consider({cell.x + ring, y});
        }
    }
    return nearest;
}

} // namespace navkiln
