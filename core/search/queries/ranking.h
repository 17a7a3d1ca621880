#pragma once

#include "core/grid/cost_grid.h"
#include "core/grid/heuristic.h"
#include "core/search/kernels/open_list.h"

namespace navkiln {

/// The order in which one query expands cells.
struct Ranking {
    Topology topology = Topology::Square8;
    Cell start;
    Cell goal;
    Heuristic heuristic = Heuristic::Zero;
    double straight = 0; ///< Ticks that weight × h counts for a step.
    double diagonal = 0;
    double gShare = 1;           ///< 0 for greedy best-first.
    double gLimit = blockedCost; ///< In ticks; more expensive cells are not opened.
    bool jumps = false;          ///< Only jump points are opened.

    double distance(Cell from, Cell to) const {
        return measureDistance(heuristic, topology, from, to, straight, diagonal);
    }

    /// Twice the area of a triangle on the line from start to goal, so it grows with the distance from that line.
    std::uint32_t offLine(Cell cell) const {
        const Cell origin = toAxial(topology, start);
        const Cell line = toAxial(topology, goal) - origin;
        const Cell offset = toAxial(topology, cell) - origin;
        return static_cast<std::uint32_t>(std::abs(line.x * offset.y - line.y * offset.x));
    }

    OpenEntry entry(CellIndex index, Cell cell, double g) const {
        return {g * gShare + distance(cell, goal), g * gShare, offLine(cell), index};
    }
};

} // namespace navkiln
