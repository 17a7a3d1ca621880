#pragma once

#include "core/grid/cost_grid.h"

#include <optional>

namespace navkiln {

/// The place where the agent can stand whose centre is nearest to the cell's, and at most `radius` from it. The cell
/// may be off the map.
std::optional<Cell> nearestStandable(const CostGrid& grid, Cell cell, double radius = blockedCost);

/// The same for any cells of the map. Of equals, the first in row-major order.
std::optional<Cell> nearestWhere(const GridShape& shape, Cell cell, double radius,
                                 const std::function<bool(Cell)>& isWanted);

/// Any of those within the radius, each as likely as the others. The same seed gives the same one everywhere.
std::optional<Cell> randomWhere(const GridShape& shape, Cell cell, double radius, std::uint64_t seed,
                                const std::function<bool(Cell)>& isWanted);

} // namespace navkiln
