#pragma once

#include "core/grid/cell.h"

#include <map>
#include <string>
#include <vector>

namespace navkiln {

constexpr int maxStampSide = 128;

/// One layer of a saved stamp. Each list has a number for every cell, row by row.
struct StampLayer {
    std::string name;
    std::vector<int> tilesets; ///< Numbers of SavedStamp::tilesets, or 0 for no tile.
    std::vector<int> tiles;
    std::vector<int> flips; ///< Empty when no tile is flipped.

    friend bool operator==(const StampLayer&, const StampLayer&) = default;
};

/// A piece of map that is kept to paint with. It numbers its terrains and tilesets itself, so that they can be renamed
/// and reordered. A number that has lost its name paints nothing.
struct SavedStamp {
    std::string name;
    Cell size{1, 1};
    std::map<std::string, int> terrains;
    std::map<std::string, int> tilesets;
    /// These have a number for every cell, or none at all. Without `cells`, the stamp is only tiles.
    std::vector<int> cells;
    std::vector<int> ground;
    std::vector<int> fences; ///< A Bar for each side, in two bits each.
    std::vector<StampLayer> layers;
    bool isShared = false;

    friend bool operator==(const SavedStamp&, const SavedStamp&) = default;
};

} // namespace navkiln
