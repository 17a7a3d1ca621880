#pragma once

#include "core/grid/cell.h"

#include <vector>

namespace navkiln {

struct Path {
    bool found = false;
    double cost = 0;
    std::vector<Cell> cells;  ///< Every cell, both ends included.
    std::size_t expanded = 0; ///< Closed cells, the goal included.

    /// Keeps its memory.
    void clear() {
        found = false;
        cost = 0;
        cells.clear();
        expanded = 0;
    }
};

} // namespace navkiln
