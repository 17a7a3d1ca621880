#pragma once

#include "core/grid/topology.h"

#include <cstdint>
#include <vector>

namespace navkiln {

/// The cells that an agent of this size covers when it stands at `cell`; some may be off the map.
std::vector<Cell> footprint(Topology topology, Cell cell, int size);

/// Gives each cell of an array in the shape's Layout the highest cost class under its footprint, in O(log size) passes.
void takeMaxInFootprint(std::vector<std::uint8_t>& classes, const GridShape& shape, int size);

} // namespace navkiln
