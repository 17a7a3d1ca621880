#pragma once

#include "core/grid/heuristic.h"

#include <cstdint>
#include <limits>
#include <vector>

namespace navkiln {

/// What a search did, for the playtest to replay.
struct SearchTrace {
    /// A cell joined the open list, or was reached more cheaply while on it.
    struct Opening {
        Cell cell;
        Cell parent; ///< The cell itself for the start.
        double g = 0;
        std::uint32_t step = 0; ///< How many cells had been closed.
    };

    void open(Cell cell, Cell parent, double g) {
        if (closed.size() < limit) {
            openings.push_back({cell, parent, g, static_cast<std::uint32_t>(closed.size())});
        }
    }
    void close(Cell cell) {
        if (closed.size() < limit) {
            closed.push_back(cell);
        }
    }

    std::vector<Cell> closed;              ///< In order.
    std::vector<Opening> openings;         ///< In order.
    Heuristic heuristic = Heuristic::Zero; ///< As resolveHeuristic() gives it.
    double scale = 0;
    double weight = 1;
    bool greedy = false;
    std::size_t limit = std::numeric_limits<std::size_t>::max(); ///< Recording ends at this many closed cells.
};

} // namespace navkiln
