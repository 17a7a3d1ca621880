#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"

namespace navkiln {

constexpr std::size_t mostCuts = 3;
constexpr std::size_t widestCut = 16;
/// A ring around a marker on open ground says nothing about the map, so no cut comes within this many steps of a start
/// or a goal, except beside a wall or a fence, or beyond such a cell.
constexpr int openGroundSteps = 4;

/// The fewest places that, all blocked at once, part every start from every goal.
struct Cut {
    std::vector<Cell> cells;        ///< Of all such cuts, the one nearest to the starts.
    std::vector<Cell> alternatives; ///< The places of all of them, those included.
};

/// The narrowest cut, then the narrowest that uses none of its alternatives, and so on. Cells are sorted. Empty when
/// there is no way to cut, or no way at all. Throws Stopped.
std::vector<Cut> narrowestCuts(const CostGrid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                               StopToken stop = {});

} // namespace navkiln
