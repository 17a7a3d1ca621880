#pragma once

#include "core/grid/cost_grid.h"

#include <optional>

namespace navkiln {

/// The place where the agent can stand whose centre is nearest to the cell's, and at most `radius` from it. The cell
/// may be off the map.
std::optional<Cell> nearestStandable(const CostGrid& grid, Cell cell, double radius = blockedCost);

} // namespace navkiln
