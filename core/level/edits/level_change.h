#pragma once

#include "core/level/level.h"

#include <set>

namespace navkiln {

/// How two versions of a level differ, so that each view redoes only what it must.
struct LevelChange {
    CellRect terrain;           ///< Around the cells whose terrain differs.
    CellRect tiles;             ///< Around the cells whose tiles, or the ground under them, differ.
    std::set<Section> sections; ///< Those that differ in something other than cells and tiles.
    bool settings = false;      ///< The level's name, grid, view or properties differ.
    bool navigation = false;    ///< A search may come out differently. Names, looks and properties cannot do that.

    bool touches(std::initializer_list<Section> some) const {
        return std::ranges::any_of(some, [this](Section section) { return sections.contains(section); });
    }
    bool beyondCells() const { return settings || !sections.empty(); }
    bool any() const { return beyondCells() || !terrain.empty() || !tiles.empty(); }
};

/// Reads only the cells of chunks that were written, when one level is an edited copy of the other.
LevelChange changeBetween(const Level& before, const Level& after);

} // namespace navkiln
