#pragma once

#include "core/crowd/unit.h"
#include "core/search/fields/flow_field.h"

namespace navkiln {

/// Sets the velocity that the unit wants in order to follow the field, or starts it through a link.
void followField(const CostGrid& grid, const FlowField& field, Unit& unit);

bool hasArrived(const FlowField& field, const Unit& unit);

} // namespace navkiln
