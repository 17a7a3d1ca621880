#pragma once

#include "core/grid/cost_grid.h"

namespace navkiln {

/// A grid's costs in ticks, the unit that searches add up. Every step is a whole number of them, within 1e-7 of its
/// real cost, so sums are exact and do not depend on their order: routes that tie on paper tie in the search.
struct TickCosts {
    explicit TickCosts(const CostGrid& grid);

    /// Any other cost in ticks, such as a heuristic's for one step. It may be a binary fraction.
    double ticksOf(double cost) const;

    double of(const Arc& arc) const {
        return arc.isLink() ? links[arc.edge] : (arc.isDiagonal ? diagonal : straight)[arc.costClass];
    }

    double ticksPerCost = 1;
    double diagonalLength = 1; ///< As the ticks have it: √2 is 3363 / 2378.
    double cheapestStep = 1;
    double maxStep = 1;
    double maxMove = 1;                 ///< A step or a link.
    std::array<double, 256> straight{}; ///< By the class of the cell entered; 0 for a class that no step enters.
    std::array<double, 256> diagonal{}; ///< The same as `straight` on a grid with no diagonals.
    std::vector<double> links;          ///< By index in LinkTable::edges(); 1 for one that cannot be taken.
};

} // namespace navkiln
