#pragma once

#include "core/crowd/unit.h"
#include "core/search/fields/flow_field.h"

namespace navkiln {

/// Sets the velocity that the unit wants in order to go on from its cell, or starts it through a link. It waits where
/// the map no longer has that move.
void follow(const CostGrid& grid, const Signpost& signpost, double seconds, Unit& unit);

bool hasArrived(Topology topology, const Signpost& signpost, const Unit& unit);

} // namespace navkiln
