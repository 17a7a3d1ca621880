#include "core/formats/tiled/tileset_file.h"

#include "core/formats/files.h"
#include "core/formats/text.h"
#include "core/formats/tiled/geometry.h"
#include "core/formats/tiled/project.h"
#include "core/formats/tiled/tiled_document.h"
#include "core/formats/tiled/tileset_table.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/edits/new_entry.h"
#include "core/text/wording.h"

#include <QJsonArray>

namespace navkiln {
namespace {

/// What a tile's shapes block when it lies on [0, 0]; absent if it has none.
std::optional<Obstruction> obstructionOfTile(const tiled::TileGeometry& tile, Topology topology, const View& view) {
    const tiled::MapGeometry geometry(topology, view);
    const QSizeF cell(view.tileWidth, view.tileHeight);
    const QPointF centre = geometry.screenToPlane.inverted().map(planeCentre(topology, {}));
    const QRectF box = tile.boxOnLayer({centre - QPointF(cell.width(), cell.height()) / 2, cell});
    const std::vector<Shape> shapes = tile.collision(tile.drawnInto(box, 0, isHex(topology)) * geometry.screenToPlane);
    return shapes.empty()
               ? std::nullopt
               : std::optional(obstructionOf(topology, shapes, CellRect{0, 0, 1, 1}.grown(8), OnEdge::Always));
}

/// Returns whether the tile can carry all of it.
bool carryObstruction(Tileset& tileset, Topology topology, int tile, const Obstruction& blocked) {
    std::size_t carried = std::ranges::count(blocked.cells, Cell());
    for (const Fence& fence : blocked.fences) {
        if (const Fence own = fence.cell == Cell() ? fence : fence.fromBeyond(topology); own.cell == Cell()) {
            carryFence(tileset, topology, {tile}, own);
            ++carried;
        }
    }
    return carried > 0 && carried == blocked.cells.size() + blocked.fences.size();
}

} // namespace

bool isTilesetFile(const QString& path) {
    return QDir::match("*.tsx *.tsj *.json", QFileInfo(path).fileName());
}

TilesetFile readTilesetFile(const QString& path, const Level& level) try {
    if (const Fields document = tiled::readDocument(path); document.has("orientation") || !document.has("tilewidth")) {
        document.fail("this is not one of Tiled's tilesets");
    }
    SourceMap source;
    const tiled::TilesetTable table({{{"tilesets", QJsonArray{QJsonObject{{"firstgid", 1}, {"source", path}}}}}, path},
                                    source);
    const tiled::TilesetEntry& entry = table.entries().front();
    const tiled::Project project(path, source);
    TilesetFile file{source.level.tilesets.front(), {}, source.notes};
    const Topology topology = level.grid.topology;
    const View view = tiled::viewToExport({.grid = level.grid, .view = level.view, .tilesets = {file.tileset}});
    std::size_t inexact = 0;
    for (const auto& [id, fields] : entry.tiles) {
        const Reading reading = entry.featureOf(id, project).reading;
        if (!reading.terrain || reading.isGuess) {
            continue;
        }
        const auto blocked = reading.terrain->cost == blockedCost
                                 ? obstructionOfTile(entry.geometryOf(id), topology, view)
                                 : std::nullopt;
        inexact += blocked && !carryObstruction(file.tileset, topology, id, *blocked) ? 1 : 0;
        if (!blocked || std::ranges::count(blocked->cells, Cell()) > 0) {
            file.tileset.terrains[id] = reading.terrain->name;
            file.terrains.resize(file.terrains.size() +
                                     (findNamed(file.terrains, reading.terrain->name) != nullptr ? 0 : 1),
                                 *reading.terrain);
        }
    }
    if (inexact > 0) {
        file.notes.push_back("The collision of " + counted(inexact, "tile") +
                             " is too small to block, or reaches past the tile's own cell. That part is left out.");
    }
    return file;
} catch (const TextError& error) {
    throw FileError(path, error.line, error.what());
}

EntryRef addTileset(Level& level, const TilesetFile& file) {
    for (Terrain terrain : file.terrains) {
        if (findNamed(level.terrains, terrain.name) == nullptr) {
            requireRoom(level, Section::Terrains);
            terrain.glyph = freeGlyph(level, terrain.glyph);
            level.terrains.push_back(std::move(terrain));
        }
    }
    return addTileset(level, file.tileset);
}

} // namespace navkiln
