#pragma once

#include "core/level/level.h"

namespace navkiln {

/// 0xFFRRGGBB: the terrain's own colour, or one that suits its name or cost.
std::uint32_t terrainColor(const Terrain& terrain);

} // namespace navkiln
