#include "core/grid/plane.h"

namespace navkiln {

Cell cellAt(Topology topology, Point point) {
    if (!isHex(topology)) {
        return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
    }
    const bool flat = isFlatTop(topology);
    const double across = ((flat ? point.x : point.y) - 0.5) / hexPitch;
    const double along = (flat ? point.y : point.x) - 0.5 - across / 2;

    // Round the three cube coordinates, then mend the one that moved most so that they sum to zero.
    double a = std::round(along);
    double b = std::round(across);
    const double c = std::round(-along - across);
    const double movedA = std::abs(a - along);
    const double movedB = std::abs(b - across);
    const double movedC = std::abs(c + along + across);
    if (movedA > movedB && movedA > movedC) {
        a = -b - c;
    } else if (movedB > movedC) {
        b = -a - c;
    }
    return fromAxial(topology, {static_cast<int>(flat ? b : a), static_cast<int>(flat ? a : b)});
}

std::vector<Point> cellCorners(Topology topology) {
    constexpr double tip = 0.5 / hexPitch;
    if (!isHex(topology)) {
        return {{0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}};
    }
    if (isFlatTop(topology)) {
        return {{tip, 0}, {tip / 2, 0.5}, {-tip / 2, 0.5}, {-tip, 0}, {-tip / 2, -0.5}, {tip / 2, -0.5}};
    }
    return {{0.5, -tip / 2}, {0.5, tip / 2}, {0, tip}, {-0.5, tip / 2}, {-0.5, -tip / 2}, {0, -tip}};
}

std::optional<std::pair<double, double>> partWithin(Point from, Point to, Point low, Point high) {
    double first = 0;
    double last = 1;
    const auto clip = [&](double Point::* axis) {
        const double step = to.*axis - from.*axis;
        if (step == 0) {
            return from.*axis >= low.*axis && from.*axis <= high.*axis;
        }
        const double atLow = (low.*axis - from.*axis) / step;
        const double atHigh = (high.*axis - from.*axis) / step;
        first = std::max(first, std::min(atLow, atHigh));
        last = std::min(last, std::max(atLow, atHigh));
        return first <= last;
    };
    return clip(&Point::x) && clip(&Point::y) ? std::optional(std::pair(first, last)) : std::nullopt;
}

std::vector<Cell> cellsAlong(Topology topology, Cell from, Cell to) {
    const int steps =
        isHex(topology) ? hexDistance(topology, from, to) : std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    // The nudge keeps a line that runs along cell borders to one side of them.
    const Point start = centreOf(topology, from) + Point{1e-6, 3e-6};
    const Point span = centreOf(topology, to) - centreOf(topology, from);
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        cells.push_back(cellAt(topology, start + span * (static_cast<double>(step) / steps)));
    }
    return cells;
}

} // namespace navkiln
