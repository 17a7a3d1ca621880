#include "core/level/edits/painting.h"

#include "core/level/edits/fence_edits.h"
#include "core/level/edits/tile_placing.h"

namespace navkiln {
namespace {

template <typename T>
void fillGrid(SharedGrid<T>& grid, const CellSet& cells, T value) {
    const std::vector<T> row(grid.width(), value);
    const CellSet onMap = cells.clipped(grid.bounds());
    for (const CellRun& run : onMap.runs()) {
        grid.write({run.left, run.y}, std::span(row).first(run.right - run.left));
    }
}

} // namespace

CellSet Stencil::confine(const GridShape& grid, const CellSet& cells) const {
    const CellSet onMap = cells.clipped(grid.bounds());
    return selection ? onMap.intersected(*selection) : onMap;
}

CellSet Stencil::reach(const GridShape& grid, const CellSet& cells) const {
    const CellSet confined = confine(grid, cells);
    CellSet all;
    for (const Motion& image : mirrorImages(grid, mirror)) {
        all = all.united(image.isIdentity() ? confined : image(confined));
    }
    return all.clipped(grid.bounds());
}

void paintTerrain(Level& level, const CellSet& cells, int terrain) {
    const SharedGrid<std::uint8_t> before = level.cells;
    const auto painted = static_cast<std::uint8_t>(terrain);
    fillGrid(level.cells, cells, painted);
    cells.clipped(level.ground.empty() ? CellRect() : level.grid.bounds()).forEach([&](Cell cell) {
        const bool staysCovered = level.ground.at(cell) && level.terrains[before.at(cell)].cost == blockedCost &&
                                  coveringTerrain(level, cell);
        level.ground.set(level.grid.bounds(), cell, staysCovered ? std::optional(painted) : std::nullopt);
        level.cells.set(cell, staysCovered ? before.at(cell) : painted);
    });
}

bool isEditable(const TileLayer& layer) {
    return layer.visible && !layer.locked;
}

void requireEditableLayer(const Level& level, const std::string& name) {
    const TileLayer* layer = findNamed(level.tileLayers, name);
    if (layer == nullptr) {
        throw EditRefused("This level has no tile layer. Add one in the Layers panel.");
    }
    if (!isEditable(*layer)) {
        throw EditRefused("The layer \"" + name + "\" is " + (layer->locked ? "locked. Unlock" : "hidden. Show") +
                          " it in the Layers panel, or choose another.");
    }
}

void eraseCells(Level& level, const CellSet& cells, Erasure what, const std::string& layer, int ground) {
    if (what == Erasure::Tiles) {
        requireEditableLayer(level, layer);
        const int index = indexOfNamed(level.tileLayers, layer);
        cells.clipped(level.grid.bounds()).forEach([&](Cell cell) { placeTile(level, index, cell, {}, ground); });
        return;
    }
    eraseFences(level, cells);
    if (what == Erasure::Fences) {
        return;
    }
    for (TileLayer& each : level.tileLayers) {
        if (what == Erasure::Everything && isEditable(each)) {
            fillGrid(each.tiles, cells, Tile());
        }
    }
    paintTerrain(level, cells, ground);
}

} // namespace navkiln
