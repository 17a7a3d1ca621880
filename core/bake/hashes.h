#pragma once

#include "core/bake/bake.h"

#include <string>

namespace navkiln {

/// Changes when the level's fields or routes could, and not with what only people or the game read: colours, glyphs,
/// the names of markers and terrains, or entries that nothing baked uses.
std::string inputsHash(const Level& level);

/// Of the bake's fields and routes, in any order.
std::string contentsHash(const Bake& bake);

} // namespace navkiln
