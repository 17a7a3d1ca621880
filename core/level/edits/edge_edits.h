#pragma once

#include "core/level/art/edge_layouts.h"
#include "core/level/cell_set.h"
#include "core/level/level.h"

// Marking the edges of a sheet's tiles, and painting with them. All throw EditRefused on a grid of hexes.

namespace navkiln {

/// Makes the terrain's art a colour of the tileset's edge sets, and returns that colour. If it has none, one is added:
/// to the set at that index or, without one, to a new set.
EdgeInk useEdgesAsArt(Level& level, const std::string& terrain, const std::string& tileset,
                      std::optional<int> set = {});

/// Gives some places of a tile the colour, which may be 0. A tile that is left with no marks leaves the set.
void markEdges(Tileset& tileset, EdgeInk ink, int tile, unsigned places);

/// Marks a block of tiles whose top left one is `first`, on a sheet with so many columns and tiles.
/// Throws EditRefused if it does not fit there.
void markLayout(Tileset& tileset, EdgeInk ink, const EdgeLayout& layout, int first, int columns, int tileCount);

/// The editable layer that has the most tiles of a set; empty if none has any.
std::string layerWithEdges(const Level& level, const std::string& tileset, int set);

/// Paints a colour on a tile layer as Tiled's terrain brush does: the cells take it, and the tiles around them are
/// replaced by those that fit best. The cells also take the terrain that the colour stands for. `ground` is as
/// placeTile() takes it.
void paintEdges(Level& level, const CellSet& cells, const std::string& layer, const std::string& tileset, EdgeInk ink,
                int ground);

} // namespace navkiln
