#pragma once

#include "core/grid/cost_grid.h"

#include <optional>

namespace navkiln {

/// The cells whose cost, steps or links may differ between two grids. Some are listed twice, or lie in the padding.
/// Absent when the shapes differ, or when so much has changed that nothing is worth keeping.
std::optional<std::vector<CellIndex>> cellsChangedBetween(const CostGrid& before, const CostGrid& after);

} // namespace navkiln
