#include "core/level/level_change.h"

namespace navkiln {
namespace {

Level withoutCells(Level level) {
    level.cells = {};
    for (TileLayer& layer : level.tileLayers) {
        layer.tiles = {};
    }
    return level;
}

} // namespace

LevelChange changeBetween(const Level& before, const Level& after) {
    LevelChange change{.terrain = before.cells.difference(after.cells),
                       .entries = withoutCells(before) != withoutCells(after)};
    for (std::size_t index = 0; index < std::min(before.tileLayers.size(), after.tileLayers.size()); ++index) {
        change.tiles = change.tiles.united(before.tileLayers[index].tiles.difference(after.tileLayers[index].tiles));
    }
    return change;
}

} // namespace navkiln
