#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"

namespace navkiln {

/// The places that every way from the start to the goal needs, in order and without those two. Blocking any one of them
/// cuts the goal off. Empty when there is no way.
std::vector<Cell> chokePoints(const CostGrid& grid, Cell start, Cell goal, StopToken stop = {});

} // namespace navkiln
