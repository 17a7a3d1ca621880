#include "core/formats/tiled/tileset_table.h"

#include "core/formats/text.h"
#include "core/formats/tiled/geometry.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/tiled_document.h"
#include "core/level/entries.h"

#include <QColor>

namespace navkiln::tiled {
namespace {

Tileset tilesetOf(const TilesetTable::Entry& entry, SourceMap& source) {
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
        source.note("The image that is embedded in the tileset " + shown(tileset.name) +
                    " is left out; save it as a file.");
    }
    for (const auto& [id, tile] : entry.tiles) {
        if (!tile.text("image").empty() && tileset.image.empty()) {
            const auto side = [&](const char* key) { return tile.whole(key, 0, 1 << 16, 0); };
            tileset.images[id] = {
                tile.path("image").toStdString(), {side("x"), side("y")}, {side("width"), side("height")}};
        }
        if (tile.has("animation")) {
            source.note("The animations of the tileset " + shown(tileset.name) + " are left out.");
        }
        const QStringList keys = propertiesOf(tile).keys();
        if (std::ranges::any_of(keys,
                                [](const QString& key) { return !QDir::match("cost terrain collides solid", key); })) {
            source.note("Tile properties in " + shown(tileset.name) +
                        " other than cost, terrain, collides and solid are left out.");
        }
    }
    return tileset;
}

std::optional<Terrain> terrainOfTile(const TilesetTable::Entry& entry, int id) {
    const auto found = entry.tiles.find(id);
    if (found == entry.tiles.end()) {
        return std::nullopt;
    }
    const QJsonObject properties = propertiesOf(found->second);
    const auto terrain = terrainByProperties(properties, found->second);
    const bool isSaidToPass =
        !propertyNamed(properties, "collides").isUndefined() || !propertyNamed(properties, "solid").isUndefined();
    const bool hasShape = std::ranges::any_of(found->second.child("objectgroup").list("objects"),
                                              [](const Fields& shape) { return !shape.flag("point"); });
    return !terrain && hasShape && !isSaidToPass ? usualTerrain("wall") : terrain;
}

} // namespace

std::optional<Terrain> terrainByProperties(const QJsonObject& properties, const Fields& owner) {
    const auto text = [&](const char* name) {
        return propertyNamed(properties, name).toVariant().toString().trimmed().toLower();
    };
    const auto isSet = [&](const char* name) { return QDir::match("true yes 1", text(name)); };
    const bool blocks = isSet("collides") || isSet("solid") || text("cost") == "blocked";
    std::optional<Terrain> terrain;
    if (blocks) {
        terrain = usualTerrain("wall");
    } else if (!text("cost").isEmpty()) {
        const auto cost = parseNumber(text("cost").replace(',', '.').toStdString());
        try {
            terrain = cost ? terrainOfCost(*cost, 0, "a property")
                           : throw TextError(0, "the property `cost` must be a number, not " +
                                                    shown(text("cost").toStdString()));
        } catch (const TextError& error) {
            owner.fail(error.what());
        }
    }
    if (const std::string name = propertyNamed(properties, "terrain").toVariant().toString().toStdString();
        !name.empty()) {
        const Terrain usual = usualTerrain(name);
        return Terrain{name, usual.glyph, terrain.value_or(usual).cost};
    }
    return terrain;
}

TilesetTable::Entry readTilesetEntry(const Fields& reference, SourceMap& source) {
    TilesetTable::Entry entry{static_cast<std::uint32_t>(reference.whole("firstgid", 1, idMask)), reference};
    if (reference.has("source")) {
        const QString path = reference.path("source");
        if (!QFileInfo(path).isFile()) {
            reference.fail("the tileset " + shown(reference.text("source")) + " is missing; it should be at " +
                           QDir::toNativeSeparators(path).toStdString());
        }
        entry.tileset = readDocument(path);
        if (!source.otherFiles.contains(path)) {
            source.otherFiles << path;
        }
    }
    for (const Fields& tile : entry.tileset.list("tiles")) {
        entry.tiles.emplace(tile.whole("id", 0, maxTileIndex), tile);
    }
    // Before Tiled 1.2, JSON kept tiles and their properties in two objects, by id.
    const QJsonObject oldTiles = entry.tileset.object()["tiles"].toObject();
    const QJsonObject oldProperties = entry.tileset.object()["tileproperties"].toObject();
    for (const QString& id : oldTiles.keys() + oldProperties.keys()) {
        QJsonObject tile = oldTiles[id].toObject();
        tile["properties"] = oldProperties[id].toObject();
        entry.tiles.emplace(std::clamp(id.toInt(), 0, maxTileIndex), Fields(tile, entry.tileset.file()));
    }
    return entry;
}

TilesetTable::TilesetTable(const Fields& map, SourceMap& source) {
    for (const Fields& reference : map.list("tilesets")) {
        Entry& entry = entries_.emplace_back(readTilesetEntry(reference, source));
        if (source.exported && propertiesOf(entry.tileset).contains(ownProperty)) {
            continue;
        }
        if (source.level.tilesets.size() == maxTilesets) {
            map.fail("the map has more than " + counted(maxTilesets, "tileset"));
        }
        entry.index = static_cast<int>(source.level.tilesets.size());
        source.level.tilesets.push_back(tilesetOf(entry, source));
    }
    std::ranges::stable_sort(entries_, {}, &Entry::firstId);
}

const TilesetTable::Entry& TilesetTable::entryOf(std::uint32_t id, const Fields& user) const {
    const auto after = std::ranges::upper_bound(entries_, id & idMask, {}, &Entry::firstId);
    if (after == entries_.begin() || (id & idMask) - after[-1].firstId > maxTileIndex) {
        user.fail("tile " + std::to_string(id & idMask) + " is in none of the map's tilesets");
    }
    return after[-1];
}

Tile TilesetTable::tileOf(std::uint32_t id, const Fields& user) const {
    const Entry& entry = entryOf(id, user);
    return entry.index < 0
               ? Tile()
               : Tile(entry.index, static_cast<int>((id & idMask) - entry.firstId), reversedFlips(id >> 28U));
}

std::optional<Terrain> TilesetTable::terrainOf(std::uint32_t id, const Fields& user) const {
    const Entry& entry = entryOf(id, user);
    return terrainOfTile(entry, static_cast<int>((id & idMask) - entry.firstId));
}

std::optional<Terrain> TilesetTable::terrainOf(Tile tile) const {
    return terrainOfTile(*std::ranges::find(entries_, tile.tileset(), &Entry::index), tile.index());
}

} // namespace navkiln::tiled
