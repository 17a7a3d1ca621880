#include "core/search/prepared/jump_scanner.h"

#include <bit>

namespace navkiln {

std::string whyNoJumpPoints(const CostGrid& grid) {
    if (grid.hasFences()) {
        return "jump point search cannot see fences, and this level has some; use auto, which is exact too";
    }
    const auto steps = grid.sampleSteps();
    const auto entering = [&](const Move& step) { return grid.costAt(step.to); };
    if (steps.empty()) {
        return {};
    }
    const auto [cheapest, costliest] = std::ranges::minmax(steps, {}, entering);
    if (entering(cheapest) == entering(costliest)) {
        return {};
    }
    return "jump point search needs ground of one cost, but " + cellText(cheapest.to) + " is cheaper than " +
           cellText(costliest.to);
}

JumpScanner::JumpScanner(const CostGrid& grid) : grid_(grid) {
    const Topology topology = grid.shape().topology;
    const int sides = sideCount(topology);
    const auto side = [sides](int direction) { return 1U << (direction + sides) % sides; };
    const auto diagonal = [&](int direction) { return side(direction) << 4U; }; // Between that side and the next.
    for (int d = 0; d < sides; ++d) {
        if (topology == Topology::Square8) {
            rules_[d].turns = {Turn{diagonal(d), side(d + 1) | diagonal(d)},
                               Turn{diagonal(d - 1), side(d - 1) | diagonal(d - 1)}};
            rules_[4 + d] = {side(d) | side(d + 1),
                             {Turn{side(d), diagonal(d - 1)}, Turn{side(d + 1), diagonal(d + 1)}}};
        } else if (d % 2 == 1) {
            rules_[d].fan = side(d - 1) | side(d + 1);
        } else {
            rules_[d].turns = {Turn{side(d - 1), side(d - 1)}, Turn{side(d + 1), side(d + 1)}};
        }
    }
}

unsigned JumpScanner::onwardDirections(CellIndex cell, int arrival) const {
    const Layout& layout = grid_.layout();
    const std::uint8_t moves = grid_.steps(Way::Out)[cell];
    if (arrival == noArrival) {
        return layout.directions(moves);
    }
    const CellIndex before = cell + layout.offsets(moves)[oppositeDirection(grid_.shape().topology, arrival)];
    return (moves & (1U << arrival | rules_[arrival].fan)) | forcedTurns(grid_.steps(Way::Out)[before], moves, arrival);
}

JumpScanner::Landing JumpScanner::scan(CellIndex from, int direction, CellIndex goal) const {
    const auto hasLinkOut = [&](CellIndex cell) {
        bool found = false;
        grid_.forEachLink<Way::Out>(cell, [&](const Arc&) { found = true; });
        return found;
    };
    const std::uint8_t* moves = grid_.steps(Way::Out);
    CellIndex cell = from;
    for (int steps = 1; (moves[cell] >> direction & 1U) != 0; ++steps) {
        const std::uint8_t before = moves[cell];
        cell += grid_.layout().offsets(before)[direction];
        if (cell == goal || forcedTurns(before, moves[cell], direction) != 0 || hasLinkOut(cell)) {
            return {cell, steps};
        }
        for (unsigned fan = rules_[direction].fan; fan != 0; fan &= fan - 1) {
            if (scan(cell, std::countr_zero(fan), goal).steps != 0) {
                return {cell, steps};
            }
        }
    }
    return {};
}

} // namespace navkiln
