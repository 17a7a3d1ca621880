#pragma once

#include "core/grid/topology.h"
#include "core/level/property.h"
#include "core/level/shared_grid.h"
#include "core/level/view.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace navkiln {

constexpr int maxTilesets = 255;
constexpr int maxTileIndex = (1 << 20) - 1;

/// The most that a tile's side, or a tileset's margin or spacing, may measure.
constexpr int maxTilePixels = 8192;

/// A layer takes up to four bytes a cell, and all of them together may take 1 GiB.
constexpr int maxTileLayers(const GridShape& grid) {
    return static_cast<int>(std::min<std::size_t>(256, (std::size_t{1} << 28) / grid.cellCount()));
}

/// One cell of a tile layer.
class Tile {
public:
    /// Applied in this order: Transposed, then Turned, then Horizontal and Vertical. Square grids use all but
    /// Turned. On hex grids Transposed turns the tile 60° clockwise and Turned 120°, as in Tiled.
    enum Flip : std::uint8_t { Horizontal = 1, Vertical = 2, Transposed = 4, Turned = 8 };

    /// No tile.
    constexpr Tile() = default;
    constexpr Tile(int tileset, int index, unsigned flips = 0)
        : bits_(static_cast<std::uint32_t>(tileset + 1) << 24 | flips << 20 | static_cast<std::uint32_t>(index)) {}

    constexpr bool empty() const { return bits_ == 0; }
    /// An index in Level::tilesets.
    constexpr int tileset() const { return static_cast<int>(bits_ >> 24) - 1; }
    /// Counted along the sheet's rows from 0.
    constexpr int index() const { return static_cast<int>(bits_ & maxTileIndex); }
    constexpr unsigned flips() const { return bits_ >> 20 & 15; }
    constexpr std::uint32_t bits() const { return bits_; }

    friend constexpr bool operator==(Tile, Tile) = default;

private:
    std::uint32_t bits_ = 0;
};

/// An image that starts with this is one of the sheets compiled into the programs: "builtin:meadow".
constexpr std::string_view builtinImagePrefix = "builtin:";

/// One tile of a collection: a whole image or, with a size, a part of it.
struct TileImage {
    std::string file;
    Pixels corner;
    Pixels size;

    friend bool operator==(const TileImage&, const TileImage&) = default;
};

/// One of the grounds that the tiles of an edge set show.
struct EdgeColor {
    std::string name;
    std::string terrain; ///< That it stands for; may be empty.
    std::optional<std::uint32_t> color;

    friend bool operator==(const EdgeColor&, const EdgeColor&) = default;
};

/// The sides and corners of a square tile: N, NE, E, SE, S, SW, W and NW.
constexpr int edgePlaces = 8;

/// Tiles that fit together, as in one of Tiled's terrain sets.
struct EdgeSet {
    std::string name;
    std::vector<EdgeColor> colors;
    /// By tile index, the colour at each of its edgePlaces: an index in `colors` plus 1, or 0 for none.
    std::map<int, std::vector<int>> tiles;

    friend bool operator==(const EdgeSet&, const EdgeSet&) = default;
};

constexpr double maxTileWeight = 1e6;
constexpr int longestFrame = 1 << 20;

struct Animation {
    std::vector<int> tiles;
    std::vector<int> milliseconds; ///< One for each tile, or one for all.

    int lengthOf(std::size_t frame) const { return milliseconds[frame % milliseconds.size()]; }

    friend bool operator==(const Animation&, const Animation&) = default;
};

struct Tileset {
    std::string name;
    std::string image; ///< Absolute in memory, or built in; relative to the level in its file.
    int tileWidth = 32;
    int tileHeight = 32;
    int margin = 0;
    int spacing = 0;
    std::map<int, std::string> terrains; ///< The terrain that painting a tile also paints, by tile index.
    std::map<int, TileImage> images;     ///< By tile index, in place of `image`.
    Pixels offset;
    std::optional<std::uint32_t> transparent; ///< 0xRRGGBB of the pixels that are not drawn.
    bool stretched = false;                   ///< Tiles fill a cell even where the view has a tile size.
    std::map<int, std::string> fences; ///< Those that painting a tile also paints, by tile index, as spelt: ":W >S".
    std::vector<EdgeSet> edgeSets;
    std::map<int, double> weights; ///< How often a tile is chosen among those that fit, where that is not 1.
    std::map<int, Animation> animations;
    bool isShared = false;

    /// All that decides the pixels of its tiles.
    Tileset cut() const {
        return {.image = image,
                .tileWidth = tileWidth,
                .tileHeight = tileHeight,
                .margin = margin,
                .spacing = spacing,
                .images = images,
                .offset = offset,
                .transparent = transparent,
                .stretched = stretched};
    }

    bool hasEdgesAndAnimationsOf(const Tileset& other) const {
        return edgeSets == other.edgeSets && weights == other.weights && animations == other.animations;
    }

    friend bool operator==(const Tileset&, const Tileset&) = default;
};

struct TileLayer {
    std::string name;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    SharedGrid<Tile> tiles;
    Pixels offset;
    Property properties;
    bool abovePlayer = false;

    friend bool operator==(const TileLayer&, const TileLayer&) = default;
};

constexpr int maxSpriteBlock = 64;

/// A tile, or a block of them, that is drawn off the grid.
struct TileSprite {
    std::string tileset;
    int tile = 0;     ///< The top left one.
    Cell block{1, 1}; ///< Tiles across and down.
    Pixels offset;
    Pixels size; ///< Its own, unless this is given.
    bool flipsAcross = false;
    bool flipsDown = false;
    double rotation = 0; ///< Degrees clockwise about its bottom left corner.

    friend bool operator==(const TileSprite&, const TileSprite&) = default;
};

constexpr int farthestPixel = 1 << 27;

/// Art that lies between the tile layers: one of Tiled's image layers, or a tile object that is no marker.
struct Picture {
    std::string name;
    std::string image;
    std::optional<TileSprite> sprite; ///< In place of `image`.
    Pixels corner;                    ///< Its top left one, from that of the cell [0, 0].
    std::string above;                ///< The tile layer that it is drawn on; empty for under all of them.
    bool visible = true;
    double opacity = 1;
    bool repeatsAcross = false;
    bool repeatsDown = false;
    bool isImported = false; ///< A re-import replaces it.

    friend bool operator==(const Picture&, const Picture&) = default;
};

/// How a terrain's art depends on its neighbours.
enum class ArtPattern {
    Plain, ///< Not at all.
    Sides, ///< Tile + a mask with bit d set when direction d joins: 16 tiles on squares, 64 on hexes.
    Blob,  ///< 47 tiles on squares, whose corners count too; as Sides on hexes.
    Edges, ///< The tiles of the edge set that has a colour for the terrain.
};

template <>
struct Spelling<ArtPattern> {
    static constexpr std::array names{"plain", "sides", "blob", "edges"};
};

constexpr int patternTileCount(ArtPattern pattern, Topology topology) {
    if (pattern == ArtPattern::Plain || pattern == ArtPattern::Edges) {
        return 1;
    }
    return isHex(topology) ? 64 : pattern == ArtPattern::Blob ? 47 : 16;
}

/// The highest tile at which the pattern can start.
constexpr int lastPatternStart(ArtPattern pattern, Topology topology) {
    return maxTileIndex + 1 - patternTileCount(pattern, topology);
}

/// What a terrain looks like. It is worked out when drawing, beneath the tile layers, and is not stored by cell.
struct TerrainArt {
    std::string tileset;
    int tile = 0; ///< The first tile of the pattern.
    ArtPattern pattern = ArtPattern::Plain;
    std::vector<int> variants;      ///< Scattered alternatives for a plain tile, or for the one joined all round.
    std::string under;              ///< A terrain whose inner tile shows through this one's gaps; may be empty.
    std::vector<std::string> joins; ///< Other terrains that count as this one, so that no edge faces them.

    friend bool operator==(const TerrainArt&, const TerrainArt&) = default;
};

} // namespace navkiln
