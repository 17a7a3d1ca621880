#pragma once

#include "core/level/level.h"

#include <functional>

// Putting tiles on a map, with the terrain and fences that they carry and the ground that they cover.

namespace navkiln {

/// The index of the terrain that painting the tile also paints.
std::optional<std::uint8_t> carriedTerrain(const Level& level, Tile tile);

/// That of the highest tile on the cell that carries one.
std::optional<std::uint8_t> coveringTerrain(const Level& level, Cell cell);

/// Gives the cell a tile's terrain, and keeps the one that it had as its ground.
void coverCell(Level& level, Cell cell, std::uint8_t terrain);

/// Puts a tile, or none, on a layer. When the last tile that carries a terrain goes, its ground comes back; where the
/// level does not know that ground, `likelyGround` does, if it is given.
void placeTile(Level& level, int layer, Cell cell, Tile tile, std::optional<int> likelyGround = {});

/// Brings back the ground of each cell that `wasCovered`, and that no tile covers any more. Returns how many those are.
std::size_t uncoverGround(Level& level, const std::function<bool(Cell)>& wasCovered);

} // namespace navkiln
