#pragma once

#include "core/level/cell_set.h"
#include "core/level/level.h"

namespace navkiln {

/// The cells under a round brush of `size` cells across that is dragged in a straight line, with no gaps.
CellSet brushStroke(Topology topology, Cell from, Cell to, int size);

/// The cells with the same terrain as `start` that connect to it across cell sides.
CellSet terrainPatch(const Level& level, Cell start);

/// Cells off the map are left out.
void paintTerrain(Level& level, const CellSet& cells, int terrain);

} // namespace navkiln
