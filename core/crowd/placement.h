#pragma once

#include "core/crowd/unit.h"

#include <random>

namespace navkiln {

/// Units all over the cells of each start, and on the nearest ground if those are too few. Each start has an equal
/// share, and none is on a goal if there is other ground. More units than it holds overlap. The agent can stand on
/// every cell.
std::vector<Unit> placeUnits(const CostGrid& grid, std::span<const std::vector<Cell>> starts,
                             std::span<const Cell> goals, std::size_t count, double radius, std::mt19937& random);

} // namespace navkiln
