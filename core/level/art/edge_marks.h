#pragma once

#include "core/level/tiles.h"

#include <span>

// What the marks of an edge set mean. A mask has a bit for each of a tile's edgePlaces, from N clockwise.

namespace navkiln {

constexpr unsigned edgeSides = 0x55;
constexpr unsigned edgeCorners = 0xAA;

/// The neighbour that lies beyond each place.
constexpr std::array<Cell, edgePlaces> edgeOffsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Each place's bit, turned clockwise by so many places.
constexpr unsigned turnedMask(unsigned mask, unsigned places) {
    return (mask << places | mask >> (edgePlaces - places)) & 255U;
}

/// The corners whose two sides are both in the mask.
constexpr unsigned cornersBetween(unsigned mask) {
    return turnedMask(mask & edgeSides, 1) & turnedMask(mask & edgeSides, 7);
}

/// Without the corners that are not between two of its sides, which leaves one of the 47 shapes of a blob.
constexpr unsigned edgeShape(unsigned mask) {
    return (mask & edgeSides) | (mask & cornersBetween(mask));
}

/// The places that have the colour.
unsigned maskOf(std::span<const int> marks, int color);

/// Where any tile of the set has the colour: edgeSides, edgeCorners, both or neither.
unsigned placesUsedBy(const EdgeSet& set, int color);

/// Whether the tile is a piece of that colour. In a set of one colour, a tile with no marks is a piece that stands
/// alone.
bool isPieceOf(const EdgeSet& set, std::span<const int> marks, int color);

/// One of some tiles (at least one), by the tileset's weights. A weight of 0 is chosen only if all are.
int weightedTile(const Tileset& tileset, std::span<const int> tiles, unsigned scatter);

/// A colour of one of a tileset's edge sets, counted from 1.
struct EdgeInk {
    int set = 0;
    int color = 0;

    friend bool operator==(const EdgeInk&, const EdgeInk&) = default;
};

/// The tileset may be null.
bool hasInk(const Tileset* tileset, EdgeInk ink);

/// The first that stands for the terrain.
std::optional<EdgeInk> inkOfTerrain(const Tileset& tileset, std::string_view terrain);

} // namespace navkiln
