#pragma once

#include "core/crowd/unit.h"

#include <random>

namespace navkiln {

/// Units on the ground nearest to the starts, an equal share at each, and not on a goal if there is other ground. More
/// units than it holds overlap. The agent must be able to stand on every start.
std::vector<Unit> placeUnits(const CostGrid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                             std::size_t count, double radius, std::mt19937& random);

} // namespace navkiln
