#include "core/formats/export/exports.h"
#include "core/formats/files.h"
#include "core/formats/images/png.h"
#include "core/formats/images/tile_sheet.h"
#include "core/formats/tiled/geometry.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/level_tree.h"
#include "core/grid/plane.h"
#include "core/level/art/terrain_art.h"
#include "core/level/art/terrain_color.h"

#include <QPainter>
#include <QXmlStreamWriter>
#include <QtEndian>

namespace navkiln {
namespace {

class TmxWriter {
public:
    TmxWriter(const Level& level, const QString& path)
        : level_(level), path_(path), folder_(QFileInfo(path).absoluteDir()), view_(tiled::viewToExport(level)),
          xml_(&bytes_) {}

    std::vector<ExportedFile> write() {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
        startMap();
        writeTerrainTileset();
        std::ranges::for_each(level_.tilesets, [this](const Tileset& tileset) { writeTileset(tileset); });

        writeLayer({.name = "Navkiln terrain"}, "terrain", [&](Cell cell) { return 1U + level_.cells.at(cell); });
        if (std::ranges::any_of(level_.terrains, [](const Terrain& terrain) { return terrain.art.has_value(); })) {
            const TerrainTiler tiler(level_);
            writeLayer({.name = "Navkiln art below", .locked = true}, "art",
                       [&](Cell cell) { return idOf(tiler.at(cell).under); });
            writeLayer({.name = "Navkiln art", .locked = true}, "art",
                       [&](Cell cell) { return idOf(tiler.at(cell).top); });
        }
        for (const TileLayer& layer : level_.tileLayers) {
            writeLayer(layer, nullptr, [&](Cell cell) { return idOf(layer.tiles.at(cell)); });
        }
        writeMarkers();
        xml_.writeEndDocument();
        files_.push_back({path_, bytes_.toStdString()});
        return std::move(files_);
    }

private:
    using Attributes = std::vector<std::pair<const char*, std::string>>;

    void start(const char* element, const Attributes& attributes = {}) {
        xml_.writeStartElement(element);
        for (const auto& [name, value] : attributes) {
            const auto isForbidden = [](unsigned char byte) {
                return byte < ' ' && byte != '\n' && byte != '\t' && byte != '\r';
            };
            if (std::ranges::any_of(value, isForbidden)) {
                throw FileError(path_, 0, "a name or a property has a control character, which XML cannot hold");
            }
            xml_.writeAttribute(name, QString::fromStdString(value));
        }
    }

    void leaf(const char* element, const Attributes& attributes = {}) {
        start(element, attributes);
        xml_.writeEndElement();
    }

    void writeProperties(const std::vector<Attributes>& properties) {
        if (!properties.empty()) {
            start("properties");
            std::ranges::for_each(properties, [this](const Attributes& property) { leaf("property", property); });
            xml_.writeEndElement();
        }
    }

    static std::vector<Attributes> plainValuesOf(const Property& properties) {
        std::vector<Attributes> values;
        for (const Property& item :
             properties.kind == Property::Kind::Map ? properties.items : std::vector<Property>()) {
            const auto number = item.kind == Property::Kind::Plain ? parseNumber(item.text) : std::nullopt;
            const bool isFlag = item.kind == Property::Kind::Plain && (item.text == "true" || item.text == "false");
            if (item.key != tiled::ownProperty &&
                (item.kind == Property::Kind::Plain || item.kind == Property::Kind::Quoted)) {
                values.push_back({{"name", item.key},
                                  {"type", isFlag                                      ? "bool"
                                           : number && exactText(*number) == item.text ? "float"
                                                                                       : "string"},
                                  {"value", item.text}});
            }
        }
        return values;
    }

    void startMap() {
        const Topology topology = level_.grid.topology;
        Attributes map{{"version", "1.8"},
                       {"orientation", isHex(topology)   ? (view_.isometric ? "staggered" : "hexagonal")
                                       : view_.isometric ? "isometric"
                                                         : "orthogonal"},
                       {"renderorder", "right-down"},
                       {"width", exactText(level_.grid.width)},
                       {"height", exactText(level_.grid.height)},
                       {"tilewidth", exactText(view_.tileWidth)},
                       {"tileheight", exactText(view_.tileHeight)}};
        if (isHex(topology)) {
            map.insert(map.end(), {{"hexsidelength", exactText(view_.hexSide)},
                                   {"staggeraxis", isFlatTop(topology) ? "x" : "y"},
                                   {"staggerindex", isShiftedLine(topology, 0) ? "even" : "odd"}});
        }
        start("map", map);
        Level own = level_;
        own.source.reset();
        std::vector<Attributes> properties = plainValuesOf(level_.properties);
        properties.push_back(
            {{"name", tiled::ownProperty}, {"value", yaml::membersText(yaml::entriesTree(own, folder_), 0, "\n")}});
        writeProperties(properties);
    }

    /// Returns its path from the map's folder.
    std::string addImage(const std::string& suffix, const QImage& image) {
        const QString name = QFileInfo(path_).completeBaseName() + "." + QString::fromStdString(suffix) + ".png";
        files_.push_back({folder_.filePath(name), encodePng(image)});
        return name.toStdString();
    }

    QPolygonF cellOutline() const {
        const double width = view_.tileWidth;
        const double height = view_.tileHeight;
        const bool isPointed = view_.isometric || isHex(level_.grid.topology);
        const double across = !isPointed ? 0 : (width - (isFlatTop(level_.grid.topology) ? view_.hexSide : 0)) / 2;
        const double down = !isPointed ? 0 : (height - (isFlatTop(level_.grid.topology) ? 0 : view_.hexSide)) / 2;
        return QPolygonF({{0, down},
                          {across, 0},
                          {width - across, 0},
                          {width, down},
                          {width, height - down},
                          {width - across, height},
                          {across, height},
                          {0, height - down}});
    }

    void writeTerrainTileset() {
        const auto count = static_cast<int>(level_.terrains.size());
        const int columns = std::min(count, 16);
        QImage sheet(columns * view_.tileWidth, (count + columns - 1) / columns * view_.tileHeight,
                     QImage::Format_ARGB32_Premultiplied);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        painter.setPen(Qt::NoPen);
        for (int index = 0; index < count; ++index) {
            painter.setBrush(QColor(terrainColor(level_.terrains[index])));
            painter.drawPolygon(cellOutline().translated(
                QPoint(index % columns * view_.tileWidth, index / columns * view_.tileHeight)));
        }
        painter.end();

        start("tileset", {{"firstgid", "1"},
                          {"name", "Navkiln terrains"},
                          {"tilewidth", exactText(view_.tileWidth)},
                          {"tileheight", exactText(view_.tileHeight)},
                          {"tilecount", exactText(count)},
                          {"columns", exactText(columns)}});
        writeProperties({{{"name", tiled::ownProperty}, {"value", "terrain"}}});
        leaf("image", {{"source", addImage("terrains", sheet)},
                       {"width", exactText(sheet.width())},
                       {"height", exactText(sheet.height())}});
        for (int index = 0; index < count; ++index) {
            const Terrain& terrain = level_.terrains[index];
            start("tile", {{"id", exactText(index)}});
            writeProperties(
                {{{"name", "terrain"}, {"value", terrain.name}},
                 terrain.cost == blockedCost
                     ? Attributes{{"name", "collides"}, {"type", "bool"}, {"value", "true"}}
                     : Attributes{{"name", "cost"}, {"type", "float"}, {"value", exactText(terrain.cost)}}});
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
        nextId_ = 1 + (count + columns - 1) / columns * columns;
    }

    /// Enough for every tile that is in use, even of a sheet that is missing.
    int idsNeeded(int tileset, int inSheet) const {
        int count = std::max(1, inSheet);
        for (const TileLayer& layer : level_.tileLayers) {
            for (const Tile tile : layer.tiles.flattened()) {
                count = !tile.empty() && tile.tileset() == tileset ? std::max(count, tile.index() + 1) : count;
            }
        }
        for (const Terrain& terrain : level_.terrains) {
            if (terrain.art && terrain.art->tileset == level_.tilesets[tileset].name) {
                count = std::max(count, highestTile(*terrain.art, level_.grid.topology) + 1);
            }
        }
        return count;
    }

    void writeTileset(const Tileset& tileset) {
        const TileSheet sheet(tileset);
        const auto relative = [&](const std::string& file) {
            return folder_.relativeFilePath(QString::fromStdString(file)).toStdString();
        };
        Attributes attributes{
            {"firstgid", std::to_string(nextId_)},       {"name", tileset.name},
            {"tilewidth", exactText(tileset.tileWidth)}, {"tileheight", exactText(tileset.tileHeight)},
            {"spacing", exactText(tileset.spacing)},     {"margin", exactText(tileset.margin)}};
        if (tileset.stretched || !level_.view.hasTileSize()) {
            attributes.emplace_back("tilerendersize", "grid");
        }
        start("tileset", attributes);
        if (tileset.offset != Pixels()) {
            leaf("tileoffset", {{"x", exactText(tileset.offset.x)}, {"y", exactText(tileset.offset.y)}});
        }
        if (!tileset.image.empty()) {
            const bool isCopied = tileset.image.starts_with(builtinImagePrefix) && !sheet.image().isNull();
            Attributes image{{"source", isCopied
                                            ? addImage(tileset.image.substr(builtinImagePrefix.size()), sheet.image())
                                            : relative(tileset.image)}};
            if (tileset.transparent) {
                image.emplace_back("trans", QColor(*tileset.transparent).name().mid(1).toStdString());
            }
            leaf("image", image);
        }
        for (const auto& [index, image] : tileset.images) {
            start("tile", image.size == Pixels() ? Attributes{{"id", std::to_string(index)}}
                                                 : Attributes{{"id", std::to_string(index)},
                                                              {"x", exactText(image.corner.x)},
                                                              {"y", exactText(image.corner.y)},
                                                              {"width", exactText(image.size.x)},
                                                              {"height", exactText(image.size.y)}});
            leaf("image", {{"source", relative(image.file)}});
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
        firstIds_.push_back(nextId_);
        nextId_ += idsNeeded(static_cast<int>(firstIds_.size()) - 1, sheet.tileCount());
    }

    std::uint32_t idOf(Tile tile) const {
        return tile.empty() ? 0
                            : (firstIds_[tile.tileset()] + tile.index()) | tiled::reversedFlips(tile.flips()) << 28U;
    }

    template <typename IdAt>
    void writeLayer(const TileLayer& layer, const char* role, IdAt idAt) {
        start("layer", {{"id", std::to_string(++layerCount_)},
                        {"name", layer.name},
                        {"width", exactText(level_.grid.width)},
                        {"height", exactText(level_.grid.height)},
                        {"visible", layer.visible ? "1" : "0"},
                        {"locked", layer.locked ? "1" : "0"},
                        {"opacity", exactText(layer.opacity)},
                        {"offsetx", exactText(layer.offset.x)},
                        {"offsety", exactText(layer.offset.y)}});
        if (role != nullptr) {
            writeProperties({{{"name", tiled::ownProperty}, {"value", role}}});
        }
        QByteArray ids(static_cast<qsizetype>(4 * level_.grid.cellCount()), 0);
        forEachCell(level_.grid, [&](Cell cell, std::size_t offset) {
            qToLittleEndian<quint32>(idAt(cell), ids.data() + 4 * offset);
        });
        start("data", {{"encoding", "base64"}, {"compression", "zlib"}});
        xml_.writeCharacters(
            QString::fromLatin1(qCompress(ids).mid(4).toBase64())); // Qt puts the length before the stream.
        xml_.writeEndElement();
        xml_.writeEndElement();
    }

    void writeMarkers() {
        const QTransform fromPlane = tiled::objectsToPlane(level_.grid.topology, view_).inverted();
        start("objectgroup", {{"id", std::to_string(++layerCount_)}, {"name", "Markers"}});
        int count = 0;
        for (const Marker& marker : level_.markers) {
            const Point centre = centreOf(level_.grid.topology, marker.at);
            const QPointF position = fromPlane.map(QPointF(centre.x, centre.y));
            start("object", {{"id", std::to_string(++count)},
                             {"name", marker.name},
                             {"type", nameOf(marker.kind)},
                             {"x", roundedText(position.x(), 2)},
                             {"y", roundedText(position.y(), 2)}});
            writeProperties(plainValuesOf(marker.properties));
            leaf("point");
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    const Level& level_;
    QString path_;
    QDir folder_;
    View view_;
    QByteArray bytes_;
    QXmlStreamWriter xml_;
    std::vector<ExportedFile> files_;
    std::vector<std::uint32_t> firstIds_;
    std::uint32_t nextId_ = 1;
    int layerCount_ = 0;
};

} // namespace

std::vector<ExportedFile> tmxFiles(const Level& level, const QString& path) {
    return TmxWriter(level, path).write();
}

} // namespace navkiln
