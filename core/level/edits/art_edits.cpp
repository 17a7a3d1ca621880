#include "core/level/edits/art_edits.h"

#include "core/level/art/meadow_sheet.h"
#include "core/level/edits/edge_edits.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/edits/tile_placing.h"

#include <numeric>
#include <set>
#include <utility>

namespace navkiln {
namespace {

std::optional<meadow::Ground> groundOfTile(int tile, Topology topology) {
    for (int index = 0; index < meadow::groundCount; ++index) {
        const auto ground = static_cast<meadow::Ground>(index);
        const int offset = tile - meadow::firstTile(ground, topology);
        if (offset >= 0 && offset < meadow::tileCount(ground, topology)) {
            return ground;
        }
    }
    return std::nullopt;
}

/// The tile of another grid's built-in sheet that shows the same thing, or -1. An edge becomes the inner tile.
int counterpart(int tile, Topology from, Topology to) {
    if (tile < meadow::propCount || isHex(from) == isHex(to)) {
        return tile;
    }
    const auto ground = groundOfTile(tile, from);
    if (!ground) {
        return -1;
    }
    const ArtPattern pattern = meadow::patternOf(*ground);
    const int offset = tile - meadow::firstTile(*ground, from);
    const int pastInner = std::max(0, offset + 1 - patternTileCount(pattern, from));
    return meadow::firstTile(*ground, to) + (offset == 0 ? 0 : patternTileCount(pattern, to) - 1 + pastInner);
}

void swapBuiltinSheet(Level& level, int tilesetIndex, Topology from, Topology to) {
    Tileset& tileset = level.tilesets[tilesetIndex];
    Tileset swapped = builtinTileset(to);
    swapped.name = tileset.name;
    for (int tile = 0; tile < meadow::sheetRows(to) * meadow::columns; ++tile) {
        if (const auto carried = tileset.terrains.find(counterpart(tile, to, from));
            carried != tileset.terrains.end()) {
            swapped.terrains[tile] = carried->second;
        }
    }
    for (const auto& [tile, fences] : tileset.fences) {
        if (const int same = counterpart(tile, from, to); same >= 0) {
            swapped.fences[same] = fences;
        }
    }
    tileset = std::move(swapped);

    const auto convert = [=](int tile) { return counterpart(tile, from, to); };
    for (Terrain& terrain : level.terrains) {
        if (auto& art = terrain.art; art && art->tileset == tileset.name) {
            terrain.isShared = false; // The game's other levels keep their grids.
            art->tile = convert(art->tile);
            std::ranges::transform(art->variants, art->variants.begin(), convert);
            std::erase(art->variants, -1);
            if (art->tile < 0) {
                art.reset();
            }
        }
    }
    for (TileLayer& layer : level.tileLayers) {
        layer.tiles.transform([&](Tile tile) {
            if (tile.tileset() != tilesetIndex) {
                return tile;
            }
            const int index = convert(tile.index());
            return index < 0 ? Tile() : Tile(tilesetIndex, index, tile.flips());
        });
    }
}

/// The other flips mean different things on squares and hexes.
void keepOnlyMirrorFlips(Level& level) {
    for (TileLayer& layer : level.tileLayers) {
        layer.tiles.transform([](Tile tile) {
            return tile.empty()
                       ? tile
                       : Tile(tile.tileset(), tile.index(), tile.flips() & (Tile::Horizontal | Tile::Vertical));
        });
    }
}

const EdgeLayout* layoutOfBlock(const Terrain& terrain, const std::vector<int>& tiles, int columns) {
    const std::span layouts = edgeLayouts();
    const auto found = std::ranges::find_if(layouts, [&](const EdgeLayout& layout) {
        return layout.columns == columns && layout.masks.size() == tiles.size();
    });
    // Four tiles are variants, unless there are edges that they can be the inner corners of.
    const bool isVariants = tiles.size() == 4 && (!terrain.art || terrain.art->pattern != ArtPattern::Edges);
    return found == layouts.end() || isVariants ? nullptr : &*found;
}

ArtPattern patternOfRun(const std::vector<int>& tiles, Topology topology) {
    const int count = static_cast<int>(tiles.size());
    if (tiles.back() - tiles.front() + 1 != count) {
        return ArtPattern::Plain;
    }
    if (count >= patternTileCount(ArtPattern::Blob, topology)) {
        return ArtPattern::Blob;
    }
    return count == patternTileCount(ArtPattern::Sides, topology) ? ArtPattern::Sides : ArtPattern::Plain;
}

} // namespace

Tileset builtinTileset(Topology topology) {
    const meadow::Sheet sheet = meadow::sheetFor(topology);
    return {.name = "meadow",
            .image = std::string(builtinImagePrefix).append(sheet.name),
            .tileWidth = sheet.tileWidth,
            .tileHeight = sheet.tileHeight};
}

void carryTerrain(Tileset& tileset, const std::vector<int>& tiles, const std::string& terrain) {
    for (const int tile : tiles) {
        if (terrain.empty()) {
            tileset.terrains.erase(tile);
        } else {
            tileset.terrains[tile] = terrain;
        }
    }
}

std::size_t repaintPlacedTiles(Level& level, const std::string& tileset, const std::vector<int>& tiles) {
    const int sheet = indexOfNamed(level.tilesets, tileset);
    const std::set<int> wanted(tiles.begin(), tiles.end());
    std::size_t changed = 0;
    forEachCell(level.grid.bounds(), [&](Cell cell) {
        int terrain = level.cells.at(cell);
        bool gainsFence = false;
        for (const TileLayer& layer : level.tileLayers) {
            const Tile tile = layer.tiles.at(cell);
            const bool isWanted = tile.tileset() == sheet && wanted.contains(tile.index());
            if (!tile.empty() && level.tilesets[tile.tileset()].terrains.contains(tile.index())) {
                terrain = isWanted ? indexOfNamed(level.terrains, level.tilesets[sheet].terrains.at(tile.index()))
                                   : level.cells.at(cell);
            }
            for (const Fence& fence : isWanted ? fencesOfTile(level, tile, cell) : std::vector<Fence>()) {
                const Bar before = level.fences.at(cell, fence.side);
                level.fences.add(level.grid, fence);
                gainsFence = gainsFence || level.fences.at(cell, fence.side) != before;
            }
        }
        const std::uint8_t old = level.cells.at(cell);
        if (std::cmp_not_equal(terrain, old)) {
            coverCell(level, cell, static_cast<std::uint8_t>(terrain));
        }
        changed += gainsFence || level.cells.at(cell) != old ? 1 : 0;
    });
    return changed + uncoverGround(level, [&](Cell cell) {
               return std::ranges::any_of(level.tileLayers, [&](const TileLayer& layer) {
                   return layer.tiles.at(cell).tileset() == sheet && wanted.contains(layer.tiles.at(cell).index());
               });
           });
}

const EdgeLayout* useTilesAsArt(Level& level, const std::string& terrain, const std::string& tileset,
                                const std::vector<int>& tiles, int columns) {
    const Topology topology = level.grid.topology;
    std::vector<int> used = tiles;
    const auto ground = groundOfTile(tiles.front(), topology);
    if (ground && findNamed(level.tilesets, tileset)->image == builtinTileset(topology).image) {
        used.resize(meadow::tileCount(*ground, topology));
        std::iota(used.begin(), used.end(), meadow::firstTile(*ground, topology));
    } else if (const EdgeLayout* layout =
                   isHex(topology) ? nullptr : layoutOfBlock(*findNamed(level.terrains, terrain), tiles, columns)) {
        const EdgeInk ink = useEdgesAsArt(level, terrain, tileset);
        markLayout(*findNamed(level.tilesets, tileset), ink, *layout, tiles.front(), tiles[columns] - tiles.front(),
                   maxTileIndex + 1);
        return layout;
    }
    std::optional<TerrainArt>& art = findNamed(level.terrains, terrain)->art;
    if (!art) {
        const Terrain& below = level.terrains[groundTerrain(level)];
        art = TerrainArt{.under = below.art ? below.name : ""};
    }
    art->tileset = tileset;
    art->tile = used.front();
    art->pattern = patternOfRun(used, topology);
    art->variants.assign(used.begin() + patternTileCount(art->pattern, topology), used.end());
    return nullptr;
}

void changeTopology(Level& level, Topology topology) {
    const GridShape oldGrid = level.grid;
    const Topology old = oldGrid.topology;
    if (topology == old) {
        return;
    }
    level.grid = {.topology = topology, .width = level.grid.width, .height = level.grid.height};
    refitFences(level, oldGrid);
    for (Tileset& tileset : level.tilesets) {
        dropUnfitFences(tileset, topology);
    }
    if (!heuristicFits(level.search.heuristic, topology)) {
        level.search.heuristic = Heuristic::Auto;
    }
    const std::string oldSheet = builtinTileset(old).image;
    for (int tilesetIndex = 0; tilesetIndex < std::ssize(level.tilesets) && oldSheet != builtinTileset(topology).image;
         ++tilesetIndex) {
        if (level.tilesets[tilesetIndex].image == oldSheet) {
            swapBuiltinSheet(level, tilesetIndex, old, topology);
        }
    }
    if (isHex(old) != isHex(topology)) {
        keepOnlyMirrorFlips(level);
    }
    for (Terrain& terrain : level.terrains) {
        if (terrain.art) {
            terrain.art->tile = std::min(terrain.art->tile, lastPatternStart(terrain.art->pattern, topology));
        }
    }
}

} // namespace navkiln
