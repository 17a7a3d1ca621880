#pragma once

#include "core/grid/layout.h"
#include "core/grid/topology.h"

#include <cstdint>
#include <span>
#include <vector>

namespace navkiln {

/// The cells that an agent of this size covers when it stands at `cell`; some may be off the map.
std::vector<Cell> footprint(Topology topology, Cell cell, int size);

/// Wherever such an agent would cover one of the cells. Some are listed twice, or are off the map.
std::vector<Cell> positionsOver(Topology topology, std::span<const Cell> cells, int size);

// These work on arrays in the shape's Layout, in O(log size) passes. What they give a cell whose footprint leaves the
// map is blockedClass if the padding was that, and otherwise means nothing.

/// Gives each cell the highest byte under its footprint.
void takeMaxInFootprint(CellBytes& plane, const GridShape& shape, int size);
/// Gives each cell all the bits under its footprint.
void uniteInFootprint(CellBytes& plane, const GridShape& shape, int size);
/// Blocks each cell whose footprint has a side inside it that is barred both ways. `fences` holds the barred exits.
void blockAstrideFences(CellBytes& classes, const std::uint8_t* fences, const GridShape& shape, int size);

} // namespace navkiln
