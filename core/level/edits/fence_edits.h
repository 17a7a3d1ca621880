#pragma once

#include "core/level/cell_set.h"
#include "core/level/edits/motion.h"
#include "core/level/edits/painting.h"
#include "core/level/level.h"

namespace navkiln {

/// Where a motion takes a fence.
Fence moved(const Fence& fence, const Motion& motion);

/// Replaces what is on those sides, and on each of their mirror images. Those with no cell in the stencil are left out.
void paintFences(Level& level, std::span<const Fence> fences, const Stencil& stencil = {});

/// Takes the fences from every side of the cells.
void eraseFences(Level& level, const CellSet& cells);

/// The fences that painting a tile also paints, on the cell [0, 0]. The built-in sheets know those of their own tiles.
std::vector<Fence> carriedFences(const Tileset& tileset, Topology topology, int tile);
/// The fences that a tile carries when it lies on the cell, flipped and turned with it.
std::vector<Fence> fencesOfTile(const Level& level, Tile tile, Cell cell);
/// Replaces what these tiles carry on one side. The fence is on the cell [0, 0].
void carryFence(Tileset& tileset, Topology topology, const std::vector<int>& tiles, const Fence& fence);
/// Forgets the fences of its tiles that are spelt for another grid, which only a shared tileset may have.
void dropUnfitFences(Tileset& tileset, Topology topology);

/// Puts a tile, or none, on a layer. The old tile's fences go, unless another tile carries them, and the new one's
/// come.
void placeFencedTile(Level& level, int layer, Cell cell, Tile tile);

/// For a level whose grid was `old`, and whose cells have moved by `shift`. A fence stays between its two cells, and
/// goes if they are no longer neighbours or are both off the map.
void refitFences(Level& level, const GridShape& old, Cell shift = {});

} // namespace navkiln
