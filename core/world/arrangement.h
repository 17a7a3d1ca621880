#pragma once

#include "core/world/world.h"

namespace navkiln {

/// A box for each level in a picture of the world, in cells. The first plane keeps its own coordinates, and any other
/// its shape. A level that is not placed goes near the portal that first leads to it, unless `earlier` has a corner for
/// it.
std::vector<CellRect> arrange(const World& world, const std::map<std::string, Cell>& earlier = {});

/// A new box for a level, moved by up to `reach` cells to meet or line up with the sides of the others near it.
CellRect snapped(std::span<const CellRect> boxes, int level, CellRect box, int reach);

} // namespace navkiln
