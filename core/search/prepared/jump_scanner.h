#pragma once

#include "core/grid/cost_grid.h"

#include <string>

namespace navkiln {

/// Why jump point search would not be exact on the grid; empty when it is.
std::string whyNoJumpPoints(const CostGrid& grid);

/// Jump point search's view of a grid of one cost.
///
/// Of the many cheapest paths that differ only in the order of their steps, it follows the one that takes "fanning"
/// steps first: diagonals on square8, vertical steps on square4, and every other direction on hexes. The rules read
/// only the grid's legal moves, so they hold for every corner rule.
class JumpScanner {
public:
    /// How a search comes to its start, or to the end of a link.
    static constexpr int noArrival = 8;

    struct Landing {
        CellIndex cell = 0;
        int steps = 0; ///< 0 when the line ends with nothing of interest.
    };

    explicit JumpScanner(const CostGrid& grid);

    /// The directions that can continue such a path after a step in the direction `arrival`.
    unsigned onwardDirections(CellIndex cell, int arrival) const;

    /// The next cell in a straight line at which a path may have to turn, take a link or end.
    Landing scan(CellIndex from, int direction, CellIndex goal) const;

    /// The turns that a path may have to take after a step between cells with these moves.
    unsigned forcedTurns(std::uint8_t movesBefore, std::uint8_t moves, int direction) const {
        const auto& [left, right] = rules_[direction].turns;
        return moves & (((movesBefore & left.shortcut) == 0 ? left.directions : 0) |
                        ((movesBefore & right.shortcut) == 0 ? right.directions : 0));
    }

private:
    /// A turn is needless, unless the cell before could not take the step `shortcut` that gets there as cheaply.
    struct Turn {
        unsigned shortcut = 0;
        unsigned directions = 0;
    };
    struct Rule {
        unsigned fan = 0; ///< The directions that are scanned from every cell of the line.
        std::array<Turn, 2> turns{};
    };

    const CostGrid& grid_;
    std::array<Rule, 8> rules_{};
};

} // namespace navkiln
