#include "core/formats/tiled/tileset_table.h"

#include "core/formats/text.h"
#include "core/formats/tiled/json_form.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/tiled_document.h"
#include "core/formats/tiled/tileset_art.h"
#include "core/level/entries.h"

#include <QColor>

namespace navkiln::tiled {
namespace {

Tileset tilesetOf(const TilesetEntry& entry, SourceMap& source) {
    const Fields& fields = entry.tileset;
    const Fields offset = fields.child("tileoffset");
    Tileset tileset{.name = freeName(source.level, Section::Tilesets,
                                     fields.text("name").empty() ? "tileset" : fields.text("name")),
                    .tileWidth = std::max(1, fields.whole("tilewidth", 0, maxTilePixels)),
                    .tileHeight = std::max(1, fields.whole("tileheight", 0, maxTilePixels)),
                    .margin = fields.whole("margin", 0, maxTilePixels, 0),
                    .spacing = fields.whole("spacing", 0, maxTilePixels, 0),
                    .offset = {offset.whole("x", -maxTilePixels, maxTilePixels, 0),
                               offset.whole("y", -maxTilePixels, maxTilePixels, 0)},
                    .stretched = fields.text("tilerendersize") == "grid"};
    if (const QColor color('#' + fields.object()["transparentcolor"].toString().remove('#')); color.isValid()) {
        tileset.transparent = color.rgb() & 0xFFFFFFU;
    }
    if (!fields.text("image").empty()) {
        tileset.image = fields.path("image").toStdString();
    } else if (fields.has("image")) {
        source.remark("The image that is embedded in the tileset " + shown(tileset.name) +
                      " is left out; save it as a file.");
    }
    for (const auto& [id, tile] : entry.tiles) {
        if (!tile.text("image").empty() && tileset.image.empty()) {
            const auto side = [&](const char* key) { return tile.whole(key, 0, 1 << 16, 0); };
            tileset.images[id] = {
                tile.path("image").toStdString(), {side("x"), side("y")}, {side("width"), side("height")}};
        }
    }
    readTilesetArt(entry, tileset, source);
    return tileset;
}

std::map<int, Fields> wangColorsOf(const Fields& tileset) {
    std::map<int, Fields> colorOf;
    for (const Fields& set : tileset.list("wangsets")) {
        const std::vector<Fields> colors = set.list("colors");
        for (const Fields& tile : set.list("wangtiles")) {
            // A set of corners, or of edges, leaves every other place at 0, and so does a tile that is partly no
            // colour.
            const QJsonArray places = tile.object()["wangid"].toArray();
            const qsizetype half = places.size() / (set.text("type") == "mixed" ? 2 : 4);
            for (int color = 1; color <= std::ssize(colors); ++color) {
                if (std::ranges::count(places, QJsonValue(color)) > half) {
                    colorOf.insert_or_assign(tile.whole("tileid", 0, maxTileIndex), colors[color - 1]);
                }
            }
        }
    }
    return colorOf;
}

TilesetEntry indexedTileset(const Fields& tileset) {
    TilesetEntry entry{.tileset = tileset, .wangColors = wangColorsOf(tileset)};
    for (const auto& item : tilesOf(tileset.object())) {
        const Fields tile(item.toObject(), tileset.file());
        entry.tiles.emplace(tile.whole("id", 0, maxTileIndex), tile);
    }
    return entry;
}

} // namespace

QJsonObject TilesetEntry::propertiesOfTile(int id, const Project& project) const {
    QJsonObject properties = project.propertiesOf(tileset, tileset.text("class"));
    if (const auto color = wangColors.find(id); color != wangColors.end()) {
        properties = overlaid(properties, project.propertiesOf(color->second, color->second.text("class")));
    }
    return overlaid(properties, project.propertiesOf(tile(id), classOf(tile(id))));
}

Feature TilesetEntry::featureOf(int id, const Project& project) const {
    Feature feature;
    feature.traits.addProperties(propertiesOfTile(id, project));
    if (const std::string className = classOf(tile(id)); !className.empty()) {
        feature.traits.classes << QString::fromStdString(className);
    }
    feature.reading = readingOf(feature.traits, tile(id));
    if ((!feature.reading.terrain || feature.reading.isGuess) && !feature.reading.passes &&
        !geometryOf(id).collision({}).empty()) {
        feature.reading = {usualTerrain("wall")};
    }
    // Rules can go by it, but a colour named "Wall" is only art.
    if (const auto color = wangColors.find(id); color != wangColors.end()) {
        feature.traits.classes << color->second.object()["name"].toString();
    }
    return feature;
}

TilesetEntry readTilesetEntry(const Fields& reference, SourceMap& source) {
    TilesetEntry entry{1, reference};
    if (!reference.has("source")) {
        entry = indexedTileset(reference);
    } else {
        const QString path = reference.path("source");
        if (!QFileInfo(path).isFile()) {
            reference.fail("the tileset " + shown(reference.text("source")) + " is missing; it should be at " +
                           QDir::toNativeSeparators(path).toStdString());
        }
        entry = source.cache->remember("tileset " + path, [&] { return indexedTileset(readDocument(path)); });
        if (!source.otherFiles.contains(path)) {
            source.otherFiles << path;
        }
    }
    entry.firstId = static_cast<std::uint32_t>(reference.whole("firstgid", 1, idMask));
    return entry;
}

TilesetTable::TilesetTable(const Fields& map, SourceMap& source) {
    for (const Fields& reference : map.list("tilesets")) {
        TilesetEntry& entry = entries_.emplace_back(readTilesetEntry(reference, source));
        if (source.exported && propertiesOf(entry.tileset).contains(ownProperty)) {
            continue;
        }
        if (source.level.tilesets.size() == maxTilesets) {
            map.fail("the map has more than " + counted(maxTilesets, "tileset"));
        }
        entry.index = static_cast<int>(source.level.tilesets.size());
        source.level.tilesets.push_back(tilesetOf(entry, source));
    }
    std::ranges::stable_sort(entries_, {}, &TilesetEntry::firstId);
}

const TilesetEntry& TilesetTable::entryOf(std::uint32_t id, const Fields& user) const {
    const auto after = std::ranges::upper_bound(entries_, id & idMask, {}, &TilesetEntry::firstId);
    if (after == entries_.begin() || (id & idMask) - after[-1].firstId > maxTileIndex) {
        user.fail("tile " + std::to_string(id & idMask) + " is in none of the map's tilesets");
    }
    return after[-1];
}

Tile TilesetTable::tileOf(std::uint32_t id, const Fields& user) const {
    const TilesetEntry& entry = entryOf(id, user);
    return entry.index < 0
               ? Tile()
               : Tile(entry.index, static_cast<int>((id & idMask) - entry.firstId), reversedFlips(id >> 28U));
}

} // namespace navkiln::tiled
