#include "core/search/analyses/nearest.h"

#include "core/grid/plane.h"

namespace navkiln {

std::optional<Cell> nearestStandable(const CostGrid& grid, Cell cell, double radius) {
    return nearestWhere(grid.shape(), cell, radius, [&](Cell other) { return grid.canStand(other); });
}

std::optional<Cell> nearestWhere(const GridShape& shape, Cell cell, double radius,
                                 const std::function<bool(Cell)>& isWanted) {
    const Point centre = centreOf(shape.topology, cell);
    std::optional<Cell> nearest;
    double distance = radius;
    const auto consider = [&](Cell other) {
        if (shape.contains(other) && isWanted(other)) {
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
    const int firstRing = std::max({0, -cell.x, -cell.y, cell.x - shape.width + 1, cell.y - shape.height + 1});
    for (int ring = firstRing; ring <= lastRing && ring * hexPitch - 0.5 <= distance; ++ring) {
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

std::optional<Cell> randomWhere(const GridShape& shape, Cell cell, double radius, std::uint64_t seed,
                                const std::function<bool(Cell)>& isWanted) {
    const int rings = static_cast<int>(std::min(radius / hexPitch + 1, 2.0 * maxGridSide));
    const CellRect box = CellRect::spanning(cell, cell).grown(rings).intersected(shape.bounds());
    const auto isCandidate = [&](Cell other) {
        return isWanted(other) &&
               lengthOf(centreOf(shape.topology, other) - centreOf(shape.topology, cell)) < radius + 1e-9;
    };
    // SplitMix64, so that seeds that count up give unrelated cells.
    const auto below = [&seed](int count) {
        std::uint64_t bits = seed += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
        return static_cast<int>((bits ^ bits >> 31U) % static_cast<unsigned>(count));
    };
    constexpr int mostGuesses = 256;
    for (int guess = 0; guess < mostGuesses && !box.empty(); ++guess) {
        if (const Cell other = box.topLeft() + Cell{below(box.width()), below(box.height())}; isCandidate(other)) {
            return other;
        }
    }
    std::optional<Cell> chosen;
    int count = 0;
    forEachCell(box, [&](Cell other) { chosen = isCandidate(other) && below(++count) == 0 ? other : chosen; });
    return chosen;
}

} // namespace navkiln
