#include "core/check/rules/rules.h"
#include "core/level/art/terrain_art.h"
#include "core/text/wording.h"

namespace navkiln::rules {
namespace {

constexpr std::size_t mostStrayTilesListed = 256;

/// The tiles of one tileset that an entry uses, but that its sheet lacks.
struct StrayTiles {
    int highest = -1;
    std::vector<Cell> cells;
};

void reportStrayTiles(CheckContext& context, const EntryRef& entry, const Tileset& tileset, int tileCount,
                      StrayTiles strays) {
    const bool isArt = entry.section == Section::Terrains;
    context.report({
        .rule = "tile-missing",
        .severity = Severity::Warning,
        .message = (isArt ? "The art of " : "The layer ") + inQuotes(entry.name) + " uses tile " +
                   std::to_string(strays.highest) + " of " + inQuotes(tileset.name) + ", whose last tile is " +
                   std::to_string(tileCount - 1) + ". A placeholder is drawn instead.",
        .cells = std::move(strays.cells),
        .entry = entry,
        .data = {{isArt ? "terrain" : "layer", entry.name},
                 {"tileset", tileset.name},
                 {"tile", static_cast<double>(strays.highest)},
                 {"tile_count", static_cast<double>(tileCount)}},
    });
}

void checkArtTiles(CheckContext& context, const Terrain& terrain, const std::vector<int>& tileCounts) {
    const TerrainArt& art = *terrain.art;
    const Level& level = context.level();
    const int highest = highestTile(art, level.grid.topology);
    if (const int index = indexOfNamed(level.tilesets, art.tileset); highest >= tileCounts[index]) {
        reportStrayTiles(context, {Section::Terrains, terrain.name}, level.tilesets[index], tileCounts[index],
                         {.highest = highest});
    }
}

void checkLayerTiles(CheckContext& context, const TileLayer& layer, const std::vector<int>& tileCounts) {
    std::map<int, StrayTiles> byTileset;
    std::vector<Tile> row(layer.tiles.width());
    for (int y = 0; y < layer.tiles.height(); ++y) {
        context.stop().throwIfRequested();
        layer.tiles.read({0, y}, row);
        for (int x = 0; x < std::ssize(row); ++x) {
            if (const Tile tile = row[x]; !tile.empty() && tile.index() >= tileCounts[tile.tileset()]) {
                StrayTiles& strays = byTileset[tile.tileset()];
                strays.highest = std::max(strays.highest, tile.index());
                if (strays.cells.size() < mostStrayTilesListed) {
                    strays.cells.push_back({x, y});
                }
            }
        }
    }
    for (auto& [index, strays] : byTileset) {
        reportStrayTiles(context, {Section::TileLayers, layer.name}, context.level().tilesets[index], tileCounts[index],
                         std::move(strays));
    }
}

} // namespace

void missingArt(CheckContext& context) {
    const Level& level = context.level();
    // A sheet that is unknown, or reported as a whole, counts as having every tile.
    std::vector<int> tileCounts;
    for (const Tileset& tileset : level.tilesets) {
        const std::optional<SheetFacts> sheet = context.sheetFacts(tileset);
        tileCounts.push_back(sheet && sheet->tileCount > 0 ? sheet->tileCount : maxTileIndex + 1);
        if (sheet && !sheet->problem.empty()) {
            context.report({
                .rule = "image-missing",
                .severity = Severity::Warning,
                .message = "The tileset " + inQuotes(tileset.name) + " cannot use " + sheet->image + ". " +
                           sheet->problem + ". Its tiles are kept, and drawn as placeholders.",
                .entry = EntryRef{Section::Tilesets, tileset.name},
                .data = {{"tileset", tileset.name}, {"image", sheet->image}},
            });
        }
    }
    for (const Terrain& terrain : level.terrains) {
        if (terrain.art) {
            checkArtTiles(context, terrain, tileCounts);
        }
    }
    for (const TileLayer& layer : level.tileLayers) {
        checkLayerTiles(context, layer, tileCounts);
    }
    for (const Picture& picture : level.pictures) {
        const auto sheet = picture.image.empty()
                               ? std::nullopt
                               : context.sheetFacts({.image = picture.image, .tileWidth = 1, .tileHeight = 1});
        if (sheet && !sheet->problem.empty()) {
            context.report({.rule = "image-missing",
                            .severity = Severity::Warning,
                            .message = "The picture " + inQuotes(picture.name) + " cannot use " + sheet->image + ". " +
                                       sheet->problem + ".",
                            .entry = EntryRef{Section::Pictures, picture.name},
                            .data = {{"picture", picture.name}, {"image", sheet->image}}});
        }
    }
}

} // namespace navkiln::rules
