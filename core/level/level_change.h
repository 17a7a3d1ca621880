#pragma once

#include "core/level/level.h"

namespace navkiln {

/// How two versions of a level differ, so that each view redoes only what it must.
struct LevelChange {
    CellRect terrain;     ///< Around the cells whose terrain differs.
    CellRect tiles;       ///< Around the cells whose tiles differ.
    bool entries = false; ///< Something other than cells and tiles differs.

    bool any() const { return entries || !terrain.empty() || !tiles.empty(); }
    bool mayAffectNavigation() const { return entries || !terrain.empty(); }
};

/// Takes time in proportion to the change, when one level is an edited copy of the other.
LevelChange changeBetween(const Level& before, const Level& after);

} // namespace navkiln
