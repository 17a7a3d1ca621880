#include "core/search/mesh/funnel.h"

#include "core/search/smoothing/sight_line.h"

namespace navkiln {
namespace {

/// Above 0 when `point` is to the right of the ray.
double sideOf(Point apex, Point through, Point point) {
    return dot(rightOf(through - apex), point - apex);
}

/// The gate, from `first` on, at which the line from the apex must next bend, and the point where.
std::pair<std::size_t, Point> nextBend(std::span<const Gate> gates, std::size_t first, Point apex) {
    while (first + 1 < gates.size() && (gates[first].left == apex || gates[first].right == apex)) {
        ++first;
    }
    std::size_t left = first;
    std::size_t right = first;
    for (std::size_t index = first; index < gates.size(); ++index) {
        const Gate& gate = gates[index];
        if (sideOf(apex, gates[left].left, gate.right) < 0) {
            return {left, gates[left].left};
        }
        if (sideOf(apex, gates[right].right, gate.left) > 0) {
            return {right, gates[right].right};
        }
        if (gate.left == gate.right) {
            return {index, gate.left};
        }
        left = sideOf(apex, gates[left].left, gate.left) > 0 ? index : left;
        right = sideOf(apex, gates[right].right, gate.right) < 0 ? index : right;
    }
    return {gates.size() - 1, gates.back().left};
}

bool keepsClear(const CostGrid& grid, Point from, Point to, double clearance) {
    // The corners of the unit's square are less than a cell apart, so no wall can slip between their tracks.
    // A fence can, but not without an end near the line.
    const double aside = clearance * 0.99;
    return !grazesFence(grid, from, to, aside) &&
           std::ranges::all_of(
               std::array{Point{aside, aside}, Point{aside, -aside}, Point{-aside, aside}, Point{-aside, -aside}},
               [&](Point corner) { return lineCost(grid, from + corner, to + corner) != blockedCost; });
}

} // namespace

void pullTaut(std::span<const Gate> gates, std::vector<Point>& points) {
    for (std::size_t first = 0; first < gates.size();) {
        const auto [index, bend] = nextBend(gates, first, points.back());
        if (bend != points.back()) {
            points.push_back(bend);
        }
        first = index + 1;
    }
}

void dropNeedlessBends(const CostGrid& grid, double clearance, std::size_t first, std::vector<Point>& points) {
    const auto canSkip = [&](Point from, Point via, Point to) {
        const double straight = lineCost(grid, from, to);
        return straight != blockedCost &&
               straight <= (lineCost(grid, from, via) + lineCost(grid, via, to)) * (1 + 1e-9) &&
               keepsClear(grid, from, to, clearance);
    };
    std::size_t last = first;
    for (std::size_t index = first + 1; index < points.size(); ++index) {
        while (last > first && canSkip(points[last - 1], points[last], points[index])) {
            --last;
        }
        points[++last] = points[index];
    }
    points.resize(last + 1);
}

} // namespace navkiln
