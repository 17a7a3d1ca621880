#pragma once

#include "core/level/art/edge_layouts.h"
#include "core/level/edits/edits.h"

// Edits that must know how sheets are laid out.

namespace navkiln {

/// The sheet compiled into the programs for that kind of grid.
Tileset builtinTileset(Topology topology);

/// Makes painting these tiles paint the terrain too. An empty `terrain` stops that.
void carryTerrain(Tileset& tileset, const std::vector<int>& tiles, const std::string& terrain);

/// Paints the terrain and fences that these tiles carry wherever they lie already, and returns how many cells that
/// changed. A higher tile that carries a terrain keeps its say.
std::size_t repaintPlacedTiles(Level& level, const std::string& tileset, const std::vector<int>& tiles);

/// Gives a terrain the art that some tiles (at least one) suggest. Any tile of a built-in ground means all of that
/// ground. A run that is long enough is a pattern, and the tiles that are left over are variants. A block of so many
/// `columns` that has the size of a usual layout of edges is marked as one, which is returned.
const EdgeLayout* useTilesAsArt(Level& level, const std::string& terrain, const std::string& tileset,
                                const std::vector<int>& tiles, int columns = 0);

/// Cells keep their coordinates. Settings that do not fit the new grid go back to their defaults, and the built-in
/// sheet becomes the one drawn for it; tiles that have no counterpart there are erased, and so are fences on sides that
/// the new grid lacks.
void changeTopology(Level& level, Topology topology);

} // namespace navkiln
