#include "core/level/edits/saved_stamps.h"

#include "core/level/edits/asset_remapper.h"
#include "core/level/edits/edits.h"
#include "core/level/entries.h"

namespace navkiln {
namespace {

int numberOf(std::map<std::string, int>& numbers, const std::string& name) {
    return numbers.try_emplace(name, numbers.size() + 1).first->second;
}

void dropIfBlank(std::vector<int>& numbers) {
    if (std::ranges::count(numbers, 0) == std::ssize(numbers)) {
        numbers.clear();
    }
}

/// From a stamp's own numbers to indices in the level.
template <typename Entry>
std::map<int, int> indicesOf(const std::map<std::string, int>& numbers, const std::vector<Entry>& entries) {
    std::map<int, int> indices;
    for (const auto& [name, number] : numbers) {
        indices[number] = indexOfNamed(entries, name);
    }
    return indices;
}

void unpackCell(Level& source, const SavedStamp& saved, const std::map<int, int>& terrains, Cell cell) {
    const std::size_t offset = source.grid.offsetOf(cell);
    source.cells.set(cell, static_cast<std::uint8_t>(terrains.at(saved.cells[offset])));
    if (!saved.ground.empty() && terrains.contains(saved.ground[offset])) {
        source.ground.set(source.grid.bounds(), cell, static_cast<std::uint8_t>(terrains.at(saved.ground[offset])));
    }
    for (int side = 0; !saved.fences.empty() && side < sideCount(source.grid.topology); ++side) {
        source.fences.add(source.grid, {cell, side, static_cast<Bar>(saved.fences[offset] >> 2 * side & 3)});
    }
}

} // namespace

EntryRef saveStamp(Level& level, const Stamp& stamp) {
    const Level& source = stamp.source;
    if (std::max(source.grid.width, source.grid.height) > maxStampSide) {
        throw EditRefused("A saved stamp can be at most " + std::to_string(maxStampSide) + " cells wide and high.");
    }
    SavedStamp saved{.name = freeName(level, Section::Stamps, "stamp"),
                     .size = {source.grid.width, source.grid.height}};
    AssetRemapper remapper(level, source);
    const auto terrainNumber = [&](std::optional<std::uint8_t> terrain) {
        const int index = terrain ? remapper.terrain(*terrain) : -1;
        return index < 0 ? 0 : numberOf(saved.terrains, level.terrains[index].name);
    };
    forEachCell(stamp.withTerrain ? source.grid.bounds() : CellRect(), [&](Cell cell) {
        const bool isInside = stamp.shape.contains(cell);
        saved.cells.push_back(isInside ? terrainNumber(source.cells.at(cell)) : 0);
        saved.ground.push_back(isInside ? terrainNumber(source.ground.at(cell)) : 0);
        int& bars = saved.fences.emplace_back();
        for (int side = 0; isInside && side < sideCount(source.grid.topology); ++side) {
            bars |= static_cast<int>(source.fences.at(cell, side)) << 2 * side;
        }
    });
    dropIfBlank(saved.ground);
    dropIfBlank(saved.fences);
    for (const TileLayer& layer : source.tileLayers) {
        StampLayer kept{layer.name};
        forEachCell(source.grid.bounds(), [&](Cell cell) {
            const Tile tile = remapper.tile(stamp.shape.contains(cell) ? layer.tiles.at(cell) : Tile());
            kept.tilesets.push_back(tile.empty() ? 0 : numberOf(saved.tilesets, level.tilesets[tile.tileset()].name));
            kept.tiles.push_back(tile.index());
            kept.flips.push_back(static_cast<int>(tile.flips()));
        });
        dropIfBlank(kept.flips);
        if (std::ranges::max(kept.tilesets) > 0) {
            saved.layers.push_back(std::move(kept));
        }
    }
    level.stamps.push_back(std::move(saved));
    return {Section::Stamps, level.stamps.back().name};
}

std::optional<Stamp> stampOf(const Level& level, const SavedStamp& saved) {
    Stamp stamp{.source = {.grid = {level.grid.topology, saved.size.x, saved.size.y},
                           .terrains = level.terrains,
                           .tilesets = level.tilesets,
                           .cells = {saved.size.x, saved.size.y}},
                .withTerrain = !saved.cells.empty()};
    Level& source = stamp.source;
    const std::map<int, int> terrains = indicesOf(saved.terrains, level.terrains);
    const std::map<int, int> tilesets = indicesOf(saved.tilesets, level.tilesets);
    std::vector<Cell> shape;
    forEachCell(source.grid, [&](Cell cell, std::size_t offset) {
        if (stamp.withTerrain && terrains.contains(saved.cells[offset])) {
            unpackCell(source, saved, terrains, cell);
            shape.push_back(cell);
        }
    });
    for (const StampLayer& layer : saved.layers) {
        SharedGrid<Tile> tiles(saved.size.x, saved.size.y);
        forEachCell(source.grid, [&](Cell cell, std::size_t offset) {
            if (const auto tileset = tilesets.find(layer.tilesets[offset]); tileset != tilesets.end()) {
                tiles.set(cell,
                          Tile(tileset->second, layer.tiles[offset], layer.flips.empty() ? 0 : layer.flips[offset]));
                shape.resize(shape.size() + (stamp.withTerrain ? 0 : 1), cell);
            }
        });
        source.tileLayers.push_back({.name = layer.name, .tiles = tiles});
    }
    stamp.shape = CellSet(shape);
    return shape.empty() ? std::nullopt : std::optional(stamp);
}

} // namespace navkiln
