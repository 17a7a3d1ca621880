#include "core/level/edits/new_level.h"

#include "core/level/art/meadow_sheet.h"
#include "core/level/edits/art_edits.h"
#include "core/level/edits/sharing.h"

#include <numeric>

namespace navkiln {
namespace {

using meadow::Ground;

TerrainArt meadowArt(Topology topology, Ground ground, std::string under = {}, std::vector<std::string> joins = {}) {
    const int first = meadow::firstTile(ground, topology);
    const ArtPattern pattern = meadow::patternOf(ground);
    std::vector<int> variants(meadow::variantCount);
    std::iota(variants.begin(), variants.end(), first + patternTileCount(pattern, topology));
    return {"meadow", first, pattern, std::move(variants), std::move(under), std::move(joins)};
}

std::vector<Terrain> meadowTerrains(Topology topology) {
    // On squares a bridge joins every bank, so that its rails face only the water. On hexes it follows the road.
    std::vector<std::string> banks{"road", "paving"};
    if (!isHex(topology)) {
        banks.insert(banks.end(), {"grass", "mud", "forest"});
    }
    return {
        {"grass", ".", 1, 0x9cc173, meadowArt(topology, Ground::Grass)},
        {"road", "=", 0.5, 0xe0d5bd, meadowArt(topology, Ground::Road, "grass", {"bridge", "paving"})},
        {"mud", "%", 3, 0x8d7052, meadowArt(topology, Ground::Mud, "grass")},
        {"forest", "f", 2, 0x4c8757, meadowArt(topology, Ground::Forest, "grass")},
        {"water", "~", blockedCost, 0x5fa5cc, meadowArt(topology, Ground::Water, "grass", {"bridge"})},
        {"wall", "#", blockedCost, 0x5d6270, meadowArt(topology, Ground::Wall, "grass")},
        {"bridge", "b", 1, 0xc4925a, meadowArt(topology, Ground::Bridge, "water", banks)},
        {"paving", "_", 1, 0xbdbbb6, meadowArt(topology, Ground::Paving)},
        {"rock", "^", blockedCost, 0x8c857c, meadowArt(topology, Ground::Rock, "grass")},
        {"obstacle", "o", blockedCost, 0xa5594b, meadowArt(topology, Ground::Grass)},
    };
}

/// Solid decorations paint "obstacle", which blocks like a wall but shows grass around them.
std::map<int, std::string> meadowTileTerrains(Topology topology) {
    using enum meadow::Prop;
    std::map<int, std::string> terrains;
    for (const auto prop : {Boulder, FenceAcross, FenceDown, FenceCorner, Haystack, Well, Tent, Cottage, Watchtower}) {
        terrains[static_cast<int>(prop)] = "obstacle";
    }
    if (!isHex(topology)) {
        for (const CellRect& building : meadow::buildingTiles) {
            forEachCell(building, [&](Cell tile) { terrains[tile.y * meadow::columns + tile.x] = "obstacle"; });
        }
    }
    for (int offset = 0; offset < meadow::tileCount(Ground::Road, topology); ++offset) {
        terrains[meadow::firstTile(Ground::Road, topology) + offset] = "road";
    }
    return terrains;
}

} // namespace

Level newLevel(Topology topology, int width, int height) {
    Level level;
    level.grid = {.topology = topology, .width = width, .height = height};
    level.terrains = meadowTerrains(topology);
    level.tilesets.push_back(builtinTileset(topology));
    level.tilesets.back().terrains = meadowTileTerrains(topology);
    level.tileLayers.push_back({.name = "decor", .tiles = {width, height}});
    level.cells = {width, height};
    return level;
}

Level newLevel(Topology topology, int width, int height, const Level& definitions) {
    Level level = newLevel(topology, width, height);
    if (!definitions.terrains.empty()) {
        level.terrains.clear();
        level.tilesets.clear();
    }
    if (!definitions.agents.empty()) {
        level.agents.clear();
    }
    adoptShared(level, {}, definitions);
    const auto open =
        std::ranges::find_if(level.terrains, [](const Terrain& terrain) { return terrain.cost != blockedCost; });
    level.cells = {width, height,
                   static_cast<std::uint8_t>(open == level.terrains.end() ? 0 : open - level.terrains.begin())};
    return level;
}

} // namespace navkiln
