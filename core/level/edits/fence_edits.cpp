#include "core/level/edits/fence_edits.h"

#include "core/level/art/meadow_sheet.h"
#include "core/level/edits/art_edits.h"

#include <utility>

namespace navkiln {
namespace {

std::optional<Fence> fenceBetween(Topology topology, Cell cell, Cell beyond, Bar bar) {
    for (int side = 0; side < sideCount(topology); ++side) {
        if (neighbour(topology, cell, side) == beyond) {
            return Fence{cell, side, bar};
        }
    }
    return std::nullopt;
}

std::vector<Fence> builtinFences(const Tileset& tileset, Topology topology, int tile) {
    std::vector<Fence> fences;
    const auto art = meadow::sideTileAt(tile, topology);
    for (int turn = 0; art && tileset.image == builtinTileset(topology).image && turn <= (art->isCorner ? 1 : 0);
         ++turn) {
        fences.push_back({{}, (art->side + turn) % sideCount(topology), art->isLedge ? Bar::Entering : Bar::Both});
    }
    return fences;
}

} // namespace

Fence moved(const Fence& fence, const Motion& motion) {
    return *fenceBetween(motion.topology, motion(fence.cell), motion(fence.fromBeyond(motion.topology).cell),
                         fence.bar);
}

void paintFences(Level& level, std::span<const Fence> fences, const Stencil& stencil) {
    const auto isInside = [&](Cell cell) {
        return level.grid.contains(cell) && (!stencil.selection || stencil.selection->contains(cell));
    };
    for (const Motion& image : mirrorImages(level.grid, stencil.mirror)) {
        for (const Fence& fence : fences) {
            if (isInside(fence.cell) || isInside(fence.fromBeyond(level.grid.topology).cell)) {
                level.fences.set(level.grid, moved(fence, image));
            }
        }
    }
}

void eraseFences(Level& level, const CellSet& cells) {
    for (const Fence& fence : level.fences.list(level.grid, cells.bounds().grown(1))) {
        if (cells.contains(fence.cell) || cells.contains(fence.fromBeyond(level.grid.topology).cell)) {
            level.fences.set(level.grid, {fence.cell, fence.side, Bar::Nothing});
        }
    }
}

std::vector<Fence> carriedFences(const Tileset& tileset, Topology topology, int tile) {
    const auto own = tileset.fences.find(tile);
    return own == tileset.fences.end() ? builtinFences(tileset, topology, tile)
                                       : parseTileFences(topology, {}, own->second).value_or(std::vector<Fence>());
}

std::vector<Fence> fencesOfTile(const Level& level, Tile tile, Cell cell) {
    if (tile.empty()) {
        return {};
    }
    const Topology topology = level.grid.topology;
    std::vector<Fence> fences = carriedFences(level.tilesets[tile.tileset()], topology, tile.index());
    for (Fence& fence : fences) {
        fence = moved(fence, Motion::taking(topology, {}, cell, Symmetry::of(topology, tile)));
    }
    return fences;
}

void carryFence(Tileset& tileset, Topology topology, const std::vector<int>& tiles, const Fence& fence) {
    for (const int tile : tiles) {
        std::vector<Fence> fences = carriedFences(tileset, topology, tile);
        std::erase_if(fences, [&](const Fence& other) { return other.side == fence.side; });
        fences.resize(fences.size() + (fence.bar == Bar::Nothing ? 0 : 1), fence);
        std::string& spelling = tileset.fences[tile] = "";
        for (const Fence& each : fences) {
            spelling += (spelling.empty() ? "" : " ") + fenceSpelling(topology, each);
        }
        if (std::ranges::is_permutation(fences, builtinFences(tileset, topology, tile))) {
            tileset.fences.erase(tile);
        }
    }
}

void dropUnfitFences(Tileset& tileset, Topology topology) {
    if (!tileset.isShared) {
        std::erase_if(tileset.fences,
                      [&](const auto& carried) { return !parseTileFences(topology, {}, carried.second); });
    }
}

void placeFencedTile(Level& level, int layer, Cell cell, Tile tile) {
    SharedGrid<Tile>& tiles = level.tileLayers[layer].tiles;
    const std::vector<Fence> old = fencesOfTile(level, tiles.at(cell), cell);
    tiles.set(cell, tile);
    for (const Fence& fence : old) {
        level.fences.set(level.grid, {cell, fence.side, Bar::Nothing});
    }
    // Only the sides that were just cleared are restored: the designer may have taken others away.
    for (const Fence& cleared : old) {
        const Fence beyond = cleared.fromBeyond(level.grid.topology);
        for (const Fence& end : {cleared, beyond}) {
            for (std::size_t index = 0; level.grid.contains(end.cell) && index < level.tileLayers.size(); ++index) {
                for (const Fence& fence : fencesOfTile(level, level.tileLayers[index].tiles.at(end.cell), end.cell)) {
                    level.fences.add(level.grid,
                                     {end.cell, end.side, fence.side == end.side ? fence.bar : Bar::Nothing});
                }
            }
        }
    }
    for (const Fence& fence : fencesOfTile(level, tile, cell)) {
        level.fences.add(level.grid, fence);
    }
}

void refitFences(Level& level, const GridShape& old, Cell shift) {
    for (const Fence& fence : std::exchange(level.fences, {}).list(old)) {
        const Cell beyond = fence.fromBeyond(old.topology).cell;
        if (const auto kept = fenceBetween(level.grid.topology, fence.cell + shift, beyond + shift, fence.bar)) {
            level.fences.set(level.grid, *kept);
        }
    }
}

} // namespace navkiln
