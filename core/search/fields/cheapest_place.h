#pragma once

#include "core/base/stop.h"
#include "core/grid/area.h"

namespace navkiln {

/// Where a path from a cell to an area ends. When there is no path it is startOf() the area. An area of more than one
/// cell takes a search of the whole map. Throws Stopped.
Cell cheapestPlace(const CostGrid& grid, Cell from, const Area& area, StopToken stop = {});

} // namespace navkiln
