#pragma once

#include "core/level/art/edge_pieces.h"
#include "core/level/level.h"

#include <array>
#include <bitset>
#include <vector>

namespace navkiln {

/// Clears the diagonal bits of a mask of joined directions unless both sides next to them are joined too.
constexpr unsigned blobMask(unsigned joined) {
    const unsigned sides = joined & 15U;
    const unsigned nextSides = (sides >> 1U | sides << 3U) & 15U;
    return sides | (joined & (sides & nextSides) << 4U);
}

/// A blob pattern's tiles are its 47 distinct masks in rising order. This maps any mask to its tile.
constexpr std::array<std::uint8_t, 256> blobTiles = [] {
    std::array<std::uint8_t, 256> tiles{};
    std::uint8_t count = 0;
    for (unsigned mask = 0; mask < tiles.size(); ++mask) {
        tiles[mask] = blobMask(mask) == mask ? count++ : tiles[blobMask(mask)];
    }
    return tiles;
}();

/// Chooses the tiles that show a level's terrains. The level must outlive it.
class TerrainTiler {
public:
    /// Either may be empty.
    struct Tiles {
        Tile under;
        Tile top;
        /// In place of `top`, of its tileset, when no one tile fits.
        std::optional<Quarters> quarters;
    };

    explicit TerrainTiler(const Level& level);

    /// Terrain continues past the map's edge, so that a road leaves the map and does not end at it.
    Tiles at(Cell cell) const;
    /// The tiles of a cell that has its own terrain all around it.
    Tiles inner(int terrain) const;

private:
    struct Look {
        const TerrainArt* art = nullptr;
        int tileset = 0;
        int under = -1;
        int lastTile = 0; ///< The offset of the tile that is joined all round.
        std::bitset<maxTerrains + 1> joins;
        std::optional<EdgePieces> edges;
        EdgeInk ink;
    };

    unsigned joinedDirections(const Look& look, Cell cell) const;
    Tiles chooseEdges(const Look& look, Cell cell) const;
    /// 0 unless the other look is a colour of the same edge set.
    static int colorBeside(const Look& look, const Look& other);
    Tiles choose(const Look& look, int offset, unsigned scatter) const;

    const Level& level_;
    std::vector<Look> looks_;
};

/// The highest tile that the art uses.
int highestTile(const TerrainArt& art, Topology topology);

} // namespace navkiln
