#pragma once

#include "core/search/fields/flow_field.h"

namespace navkiln {

/// A field that leads away from threats, to ground that costs each of them at least `safeCost` to get to. No way leads
/// through a threat's cell. Where safety is too far it ends at the best place in reach, and a cell's cost is then above
/// zero.
FlowField fleeField(const CostGrid& grid, std::span<const Cell> threats, double safeCost);

} // namespace navkiln
