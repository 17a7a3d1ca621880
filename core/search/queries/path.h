#pragma once

#include "core/base/error.h"
#include "core/grid/plane.h"

#include <cstdint>
#include <vector>

namespace navkiln {

struct Path {
    bool found = false;
    double cost = 0;
    std::vector<Cell> cells;               ///< Every cell, both ends included.
    std::size_t expanded = 0;              ///< Closed cells, the goal included.
    std::vector<Point> points;             ///< Only of a path across a mesh: where to go straight between.
    std::vector<std::uint32_t> pointCells; ///< Each point's place in `cells`.

    /// Keeps its memory.
    void clear() {
        found = false;
        cost = 0;
        cells.clear();
        expanded = 0;
        points.clear();
        pointCells.clear();
    }
};

/// An algorithm or heuristic that does not fit the grid. what() says why.
struct UnfitSearch : Error {
    using Error::Error;
};

} // namespace navkiln
