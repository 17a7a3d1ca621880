#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"

namespace navkiln {

/// A diagonal that needs a clear detour connects nothing that the detour does not.
template <typename Visit>
void forEachEssentialMove(const CostGrid& grid, CellIndex cell, Visit visit) {
    grid.forEachOut(cell, [&, squeezes = squeezesBetweenWalls(grid.shape())](const Arc& arc) {
        if (squeezes || !arc.isDiagonal) {
            visit(arc.other);
        }
    });
}

/// The cells that every way from the start to any of the goals needs, in order and without its ends. Blocking any one
/// of them cuts the goals off. Empty when there is no way.
std::vector<Cell> chokePoints(const CostGrid& grid, Cell start, std::span<const Cell> goals, StopToken stop = {});

} // namespace navkiln
