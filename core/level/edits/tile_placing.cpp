#include "core/level/edits/tile_placing.h"

#include "core/level/edits/fence_edits.h"

namespace navkiln {
namespace {

void uncoverCell(Level& level, Cell cell) {
    level.cells.set(cell, level.shownTerrain(cell));
    level.ground.set(level.grid.bounds(), cell, std::nullopt);
}

} // namespace

std::optional<std::uint8_t> carriedTerrain(const Level& level, Tile tile) {
    if (tile.empty()) {
        return std::nullopt;
    }
    const auto& terrains = level.tilesets[tile.tileset()].terrains;
    const auto found = terrains.find(tile.index());
    return found == terrains.end() ? std::nullopt
                                   : std::optional<std::uint8_t>(indexOfNamed(level.terrains, found->second));
}

std::optional<std::uint8_t> coveringTerrain(const Level& level, Cell cell) {
    for (auto layer = level.tileLayers.rbegin(); layer != level.tileLayers.rend(); ++layer) {
        if (const auto terrain = carriedTerrain(level, layer->tiles.at(cell))) {
            return terrain;
        }
    }
    return std::nullopt;
}

void coverCell(Level& level, Cell cell, std::uint8_t terrain) {
    level.ground.set(level.grid.bounds(), cell, level.shownTerrain(cell));
    level.cells.set(cell, terrain);
}

void placeTile(Level& level, int layer, Cell cell, Tile tile, std::optional<int> likelyGround) {
    const bool wasCarried = carriedTerrain(level, level.tileLayers[layer].tiles.at(cell)).has_value();
    // As on an imported map, and one that was saved before levels kept their ground.
    const bool isGroundLost = !level.ground.at(cell) && coveringTerrain(level, cell) == level.cells.at(cell);
    placeFencedTile(level, layer, cell, tile);
    if (!wasCarried && !carriedTerrain(level, tile)) {
        return;
    }
    const auto covering = coveringTerrain(level, cell);
    if (isGroundLost) {
        level.cells.set(cell, covering.value_or(likelyGround.value_or(level.cells.at(cell))));
    } else if (!covering) {
        uncoverCell(level, cell);
    } else if (level.ground.at(cell) || carriedTerrain(level, tile)) {
        coverCell(level, cell, *covering);
    }
}

std::size_t uncoverGround(Level& level, const std::function<bool(Cell)>& wasCovered) {
    std::size_t count = 0;
    GroundLayer(level.ground).forEach([&](Cell cell, std::uint8_t /*terrain*/) {
        if (!coveringTerrain(level, cell) && wasCovered(cell)) {
            uncoverCell(level, cell);
            ++count;
        }
    });
    return count;
}

} // namespace navkiln
