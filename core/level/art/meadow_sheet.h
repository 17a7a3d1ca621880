#pragma once

#include "core/level/art/terrain_art.h"

// Where things are on the built-in sheets. Levels store these numbers: append, and never reorder.

namespace navkiln::meadow {

constexpr int columns = 16;

/// The decorations of one tile, from tile 0 of every sheet.
// clang-format off
enum class Prop {
    Oak, AutumnTree, BlossomTree, Pine, DeadTree, Stump, Bush, BerryBush,
    Daisies, Buttercups, Poppies, TallGrass, Reeds, LilyPads, Pebbles, Boulder,
    FenceAcross, FenceDown, FenceCorner, Crate, Barrel, Haystack, Well, Signpost,
    Tent, Campfire, Boat, Torch, Chest, Stairs, Banner, Logs,
    Cottage, Village, Castle, Watchtower, Mine, Windmill, StandingStones, Stall,
    Sheep, Mushrooms,
};
// clang-format on
constexpr int propCount = static_cast<int>(Prop::Mushrooms) + 1;

/// The decorations of several tiles, which only the square sheet has.
enum class Building { Inn, Barn, House, Mill, Tower, GreatOak };

/// The columns and rows of each Building.
constexpr std::array<CellRect, 6> buildingTiles{
    {{0, 3, 3, 6}, {3, 3, 6, 5}, {6, 3, 8, 5}, {8, 3, 12, 6}, {12, 3, 14, 6}, {14, 3, 16, 5}}};

/// The terrain art, below the decorations. Each starts a row with its pattern, which its variants follow.
enum class Ground { Grass, Road, Track, Mud, Forest, Water, Wall, Rock, Bridge, Paving, Sand, Farmland, Hills };
constexpr int groundCount = static_cast<int>(Ground::Hills) + 1;
constexpr int variantCount = 7;

constexpr ArtPattern patternOf(Ground ground) {
    const bool plain = ground == Ground::Grass || ground == Ground::Paving || ground == Ground::Hills;
    return plain ? ArtPattern::Plain : ArtPattern::Blob;
}

/// The variants included.
constexpr int tileCount(Ground ground, Topology topology) {
    return patternTileCount(patternOf(ground), topology) + variantCount;
}

/// The rows of the decorations and of the first so many grounds.
constexpr int rowCount(Topology topology, int grounds = groundCount) {
    int rows = isHex(topology) ? 3 : 6;
    for (int ground = 0; ground < grounds; ++ground) {
        rows += (tileCount(static_cast<Ground>(ground), topology) + columns - 1) / columns;
    }
    return rows;
}

constexpr int firstTile(Ground ground, Topology topology) {
    return rowCount(topology, static_cast<int>(ground)) * columns;
}

/// Art that stands on one side of its tile, or on that side and the next one clockwise. It follows the terrain art.
struct SideTile {
    bool isLedge = false; ///< Otherwise a fence. A ledge drops away from its tile.
    bool isCorner = false;
    int side = 0;
};

constexpr int firstSideTile(Topology topology) {
    return rowCount(topology) * columns;
}
constexpr int sideTileCount(Topology topology) {
    return 4 * sideCount(topology);
}

constexpr std::optional<SideTile> sideTileAt(int tile, Topology topology) {
    const int offset = tile - firstSideTile(topology);
    const int group = offset / sideCount(topology);
    return offset < 0 || offset >= sideTileCount(topology)
               ? std::nullopt
               : std::optional(SideTile{group >= 2, group % 2 == 1, offset % sideCount(topology)});
}

constexpr int sheetRows(Topology topology) {
    return rowCount(topology) + (sideTileCount(topology) + columns - 1) / columns;
}

struct Sheet {
    std::string_view name;
    int tileWidth = 0;
    int tileHeight = 0;
};

constexpr Sheet sheetFor(Topology topology) {
    if (!isHex(topology)) {
        return {"meadow", 32, 32};
    }
    return isFlatTop(topology) ? Sheet{"meadow-flat", 56, 48} : Sheet{"meadow-pointy", 48, 56};
}

} // namespace navkiln::meadow
