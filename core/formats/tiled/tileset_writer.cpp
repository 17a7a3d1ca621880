#include "core/formats/images/png.h"
#include "core/formats/images/tile_sheet.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/map_draft.h"
#include "core/formats/tiled/tiled_document.h"
#include "core/formats/tiled/tileset_art.h"
#include "core/level/art/terrain_art.h"
#include "core/level/art/terrain_color.h"

#include <QPainter>

namespace navkiln::tiled {
namespace {

using Numbers = std::initializer_list<std::pair<const char*, double>>;

void setNumbers(Element& element, Numbers numbers) {
    for (const auto& [name, value] : numbers) {
        element.setNumber(name, value);
    }
}

Element imageElement(const QString& source, QSize size) {
    Element image{"image", {{"source", source}}};
    if (!size.isEmpty()) {
        setNumbers(image, {{"width", size.width()}, {"height", size.height()}});
    }
    return image;
}

Element addImage(MapDraft& draft, const std::string& suffix, const QImage& image) {
    const QString name = QFileInfo(draft.path).completeBaseName() + "." + QString::fromStdString(suffix) + ".png";
    draft.files.push_back({QFileInfo(draft.path).absoluteDir().filePath(name), encodePng(image)});
    return imageElement(name, image.size());
}

/// After the other tilesets, with so many ids.
std::uint32_t addTileset(MapDraft& draft, Element tileset, int ids) {
    tileset.attributes.insert(tileset.attributes.begin(), {"firstgid", QString::number(draft.nextTileId)});
    std::vector<Element>& all = draft.map.children;
    all.insert(std::ranges::find_if(all,
                                    [](const Element& child) {
                                        return child.tag != "tileset" && child.tag != "properties" &&
                                               child.tag != "editorsettings";
                                    }),
               std::move(tileset));
    return std::exchange(draft.nextTileId, draft.nextTileId + ids);
}

QPolygonF cellOutline(Topology topology, const View& view) {
    const double width = view.tileWidth;
    const double height = view.tileHeight;
    const bool isPointed = view.isometric || isHex(topology);
    const double across = !isPointed ? 0 : (width - (isFlatTop(topology) ? view.hexSide : 0)) / 2;
    const double down = !isPointed ? 0 : (height - (isFlatTop(topology) ? 0 : view.hexSide)) / 2;
    return QPolygonF({{0, down},
                      {across, 0},
                      {width - across, 0},
                      {width, down},
                      {width, height - down},
                      {width - across, height},
                      {across, height},
                      {0, height - down}});
}

/// Enough for every tile that is in use, even of a sheet that is missing.
int idsNeeded(const Level& level, int tileset, int inSheet) {
    int count = std::max(1, inSheet);
    for (const TileLayer& layer : level.tileLayers) {
        for (const Tile tile : layer.tiles.flattened()) {
            count = !tile.empty() && tile.tileset() == tileset ? std::max(count, tile.index() + 1) : count;
        }
    }
    for (const Terrain& terrain : level.terrains) {
        if (terrain.art && terrain.art->tileset == level.tilesets[tileset].name) {
            count = std::max(count, highestTile(*terrain.art, level.grid.topology) + 1);
        }
    }
    return count;
}

Element tilesetElement(MapDraft& draft, const Tileset& tileset, const TileSheet& sheet, int ids) {
    const auto relative = [&](const std::string& file) {
        return QFileInfo(draft.path).absoluteDir().relativeFilePath(QString::fromStdString(file));
    };
    Element element{"tileset", {{"name", QString::fromStdString(tileset.name)}}};
    const bool isCollection = tileset.image.empty();
    setNumbers(element, {{"tilewidth", tileset.tileWidth},
                         {"tileheight", tileset.tileHeight},
                         {"spacing", tileset.spacing},
                         {"margin", tileset.margin},
                         {"tilecount", isCollection            ? static_cast<int>(tileset.images.size())
                                       : sheet.tileCount() > 0 ? sheet.tileCount()
                                                               : ids},
                         {"columns", isCollection ? 0 : sheet.columns()}});
    if (tileset.stretched || !draft.level.view.hasTileSize()) {
        element.set("tilerendersize", "grid");
    }
    if (tileset.offset != Pixels()) {
        setNumbers(element.add({"tileoffset"}), {{"x", tileset.offset.x}, {"y", tileset.offset.y}});
    }
    if (!isCollection) {
        const bool isCopied = tileset.image.starts_with(builtinImagePrefix) && !sheet.image().isNull();
        Element& image =
            element.add(isCopied ? addImage(draft, tileset.image.substr(builtinImagePrefix.size()), sheet.image())
                                 : imageElement(relative(tileset.image), sheet.image().size()));
        if (tileset.transparent) {
            image.set("trans", QColor(*tileset.transparent).name().mid(1));
        }
    }
    for (const auto& [index, image] : tileset.images) {
        Element& tile = element.add({"tile", {{"id", QString::number(index)}}});
        if (image.size != Pixels()) {
            setNumbers(
                tile,
                {{"x", image.corner.x}, {"y", image.corner.y}, {"width", image.size.x}, {"height", image.size.y}});
        }
        tile.add(imageElement(relative(image.file), imageSize(image.file)));
    }
    writeTilesetArt(tileset, element);
    return element;
}

/// Fills in what older versions of Tiled left out of an embedded tileset. Returns how many ids it takes.
int completeTileset(Element& element, const Tileset& tileset, const QString& path) {
    const Fields described = element.has(u"source")
                                 ? readDocument(QFileInfo(path).absoluteDir().filePath(element.get(u"source")))
                                 : Fields({{"tilecount", element.number(u"tilecount")}}, path);
    int count = described.whole("tilecount", 0, idMask, 0);
    const Element* image = element.child(u"image");
    if (count == 0 || (image != nullptr && !(image->has(u"width") && element.has(u"columns")))) {
        const TileSheet sheet(tileset);
        count = std::max(count, sheet.tileCount());
        if (image != nullptr && sheet.tileCount() > 0) {
            setNumbers(element, {{"tilecount", count}, {"columns", sheet.columns()}});
            setNumbers(element.ownChild("image"),
                       {{"width", sheet.image().width()}, {"height", sheet.image().height()}});
        }
    }
    return std::max(count, tileset.images.empty() ? 1 : tileset.images.rbegin()->first + 1);
}

} // namespace

void writeTilesets(MapDraft& draft) {
    const std::vector<Tileset>& originals = draft.original.level.tilesets;
    const std::vector<Tileset>& tilesets = draft.level.tilesets;
    const std::vector<Element*> elements = layersTagged(draft.map, "tileset");
    draft.firstIds.resize(tilesets.size());
    for (std::size_t old = 0; old < originals.size(); ++old) {
        // A built-in sheet was written as a copy, which the level does not use.
        auto kept = std::ranges::find(tilesets, originals[old].name, &Tileset::name);
        kept = kept != tilesets.end() ? kept : std::ranges::find(tilesets, originals[old].cut(), &Tileset::cut);
        const auto firstId = static_cast<std::uint32_t>(elements[old]->number(u"firstgid"));
        int ids = completeTileset(*elements[old], originals[old], draft.path);
        if (const auto index = static_cast<int>(kept - tilesets.begin());
            kept != tilesets.end() && draft.firstIds[index] == 0) {
            draft.firstIds[index] = firstId;
            ids = old + 1 == originals.size() ? idsNeeded(draft.level, index, ids) : ids;
            Tileset plain = *kept;
            for (EdgeSet& set : plain.edgeSets) {
                std::ranges::for_each(set.colors, [](EdgeColor& color) { color.terrain.clear(); });
            }
            const bool hasNewArt = !plain.hasEdgesAndAnimationsOf(originals[old]) && !plain.hasEdgesAndAnimationsOf({});
            if ((kept->cut() != originals[old].cut() || hasNewArt) && !kept->image.starts_with(builtinImagePrefix)) {
                draft.notes.push_back("The tileset " + inQuotes(kept->name) +
                                      " stays as the map has it; what was changed in it here is left out.");
            }
        }
        draft.nextTileId = std::max(draft.nextTileId, firstId + ids);
    }
    for (int index = 0; index < std::ssize(tilesets); ++index) {
        if (draft.firstIds[index] == 0) {
            const TileSheet sheet(tilesets[index]);
            const int ids = idsNeeded(draft.level, index, sheet.tileCount());
            draft.firstIds[index] = addTileset(draft, tilesetElement(draft, tilesets[index], sheet, ids), ids);
        }
    }
}

std::uint32_t writeQuarteredTileset(MapDraft& draft, std::span<const std::pair<int, Quarters>> pieces) {
    std::map<int, TileSheet> sheets;
    QSize size;
    for (const auto& [tileset, quarters] : pieces) {
        sheets.try_emplace(tileset, draft.level.tilesets[tileset]);
        size = size.expandedTo({draft.level.tilesets[tileset].tileWidth, draft.level.tilesets[tileset].tileHeight});
    }
    const auto count = static_cast<int>(pieces.size());
    QImage image(size.width(), size.height() * count, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int index = 0; index < count; ++index) {
        const TileSheet& sheet = sheets.at(pieces[index].first);
        painter.drawImage(0, index * size.height(), joinedQuarters(pieces[index].second, size, [&](int tile) {
                              return tile < sheet.tileCount() ? sheet.tile(tile).scaled(size) : QImage();
                          }));
    }
    painter.end();
    Element tileset{"tileset", {{"name", "Navkiln edges"}}};
    setNumbers(tileset,
               {{"tilewidth", size.width()}, {"tileheight", size.height()}, {"tilecount", count}, {"columns", 1}});
    if (!draft.level.view.hasTileSize()) {
        tileset.set("tilerendersize", "grid");
    }
    setProperty(tileset, ownProperty, "edges");
    tileset.add(addImage(draft, "edges", image));
    return addTileset(draft, std::move(tileset), count);
}

std::uint32_t writeTerrainTileset(MapDraft& draft) {
    const std::vector<Terrain>& terrains = draft.level.terrains;
    const View& view = draft.view;
    const auto count = static_cast<int>(terrains.size());
    const int columns = std::min(count, 16);
    const int rows = (count + columns - 1) / columns;
    QImage sheet(columns * view.tileWidth, rows * view.tileHeight, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setPen(Qt::NoPen);
    for (int index = 0; index < count; ++index) {
        painter.setBrush(QColor(terrainColor(terrains[index])));
        painter.drawPolygon(
            cellOutline(draft.level.grid.topology, view)
                .translated(QPoint(index % columns * view.tileWidth, index / columns * view.tileHeight)));
    }
    painter.end();

    Element tileset{"tileset", {{"name", "Navkiln terrains"}}};
    setNumbers(tileset, {{"tilewidth", view.tileWidth},
                         {"tileheight", view.tileHeight},
                         {"tilecount", rows * columns},
                         {"columns", columns}});
    setProperty(tileset, ownProperty, "terrain");
    tileset.add(addImage(draft, "terrains", sheet));
    for (int index = 0; index < count; ++index) {
        Element& tile = tileset.add({"tile", {{"id", QString::number(index)}}});
        const bool blocks = terrains[index].cost == blockedCost;
        setProperty(tile, "terrain", QString::fromStdString(terrains[index].name));
        setProperty(tile, blocks ? "collides" : "cost", blocks ? QJsonValue(true) : terrains[index].cost);
        tile.ownChild("properties").children.back().set("type", blocks ? "bool" : "float");
    }
    return addTileset(draft, std::move(tileset), rows * columns);
}

} // namespace navkiln::tiled
