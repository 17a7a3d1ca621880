#include "core/formats/import/importers.h"
#include "core/formats/mapping/source_object.h"
#include "core/formats/text.h"
#include "core/formats/tiled/geometry.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/objects.h"
#include "core/formats/tiled/tiled_document.h"
#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/parse.h"
#include "core/grid/plane.h"

namespace navkiln {
namespace tiled {
namespace {

constexpr int farthestChunk = 1 << 28;

/// A layer that is no group, with what it takes from the groups around it.
struct Layer {
    Fields fields;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    QPointF offset;
    std::optional<Terrain> terrain;
    std::string key; ///< Its name in a mapping. Tiled lets layers share a name, but each has its own terrain.

    std::string name() const { return fields.text("name"); }
    bool is(const char* type) const { return fields.text("type") == type; }
};

class MapReader {
public:
    explicit MapReader(const QString& path) : map_(readDocument(path)) {
        if (!map_.has("orientation")) {
            throw TextError(0, map_.text("type") == "tileset" ? "this is a tileset, not a map"
                                                              : "this is not a Tiled map: it has no `orientation`");
        }
    }

    SourceMap read() {
        readShape();
        readOwnEntries();
        tilesets_.emplace(map_, source_);
        flatten({map_});
        readObjects();
        if (map_.flag("infinite")) {
            fitToContents();
        }
        for (const Layer& layer : layers_) {
            if (layer.is("tilelayer")) {
                readTileLayer(layer);
            }
        }
        for (const auto& [layer, objects] : objects_) {
            placeObjects(*layer, objects);
        }
        if (source_.exported) {
            restoreOwnView();
        }
        return std::move(source_);
    }

private:
    void readShape() {
        Level& level = source_.level;
        const std::string orientation = map_.text("orientation");
        level.view = {map_.whole("tilewidth", 1, maxTilePixels), map_.whole("tileheight", 1, maxTilePixels)};
        level.view.isometric = orientation == "isometric" || orientation == "staggered";
        Topology topology = Topology::Square8;
        if (orientation == "hexagonal" || orientation == "staggered") {
            topology =
                *parseName<Topology>(std::string("hex-") + (map_.text("staggerindex") == "even" ? "even" : "odd") +
                                     (map_.text("staggeraxis") == "x" ? "-q" : "-r"));
            level.view.hexSide = orientation == "hexagonal" ? map_.whole("hexsidelength", 0, maxTilePixels, 0) : 0;
        } else if (orientation == "oblique") {
            source_.note("The map's skew is left out; it is drawn upright.");
        } else if (orientation != "orthogonal" && orientation != "isometric") {
            map_.fail("the orientation " + shown(orientation) + " is not one of Tiled's");
        }
        if (orientation == "staggered") {
            source_.note("A staggered map keeps its coordinates, as " + nameOf(topology) +
                         ": a cell leads to the four at its sides, and to the two at its " +
                         (isFlatTop(topology) ? "top and bottom" : "left and right") + " corners.");
        }
        if (map_.has("renderorder") && map_.text("renderorder") != "right-down" && orientation == "orthogonal") {
            source_.note("Tiles that overlap are drawn right-down, not " + map_.text("renderorder") + ".");
        }
        const auto side = [&](const char* key) {
            return map_.flag("infinite") ? 1 : static_cast<std::int64_t>(map_.number(key));
        };
        level.grid = importedGrid(side("width"), side("height"), topology);
    }

    void readOwnEntries() {
        QJsonObject properties = propertiesOf(map_);
        if (const std::string text = properties.take(ownProperty).toString().toStdString(); !text.empty()) {
            try {
                source_.exported =
                    yaml::readEntries(yaml::parse(splitLines(text)), QFileInfo(map_.file()).absoluteDir());
            } catch (const TextError& error) {
                map_.fail("the property `navkiln` is damaged at its line " + std::to_string(error.line) + ": " +
                          error.what());
            }
            Source& record = source_.exported->source.emplace();
            for (const Marker& marker : source_.exported->markers) {
                record.markers[objectKey({marker.name, "", marker.at})] = marker.name;
            }
            for (const TileLayer& layer : source_.exported->tileLayers) {
                record.layers[layer.name] = layer.name;
            }
        }
        source_.level.properties = properties.isEmpty() ? Property() : propertyOfJson(properties);
    }

    void restoreOwnView() {
        if (!source_.exported->view.hasTileSize() && source_.level.view == viewToExport(*source_.exported)) {
            source_.level.view = {};
            for (Tileset& tileset : source_.level.tilesets) {
                const Tileset* own = findNamed(source_.exported->tilesets, tileset.name);
                tileset.stretched = own != nullptr && own->stretched;
            }
        }
    }

    void flatten(const Layer& group) {
        for (const Fields& fields : group.fields.list("layers")) {
            Layer layer{fields,
                        group.visible && fields.flag("visible", true),
                        group.locked || fields.flag("locked"),
                        group.opacity * std::clamp(fields.number("opacity", 1), 0.0, 1.0),
                        group.offset + QPointF(fields.number("offsetx"), fields.number("offsety")),
                        terrainByProperties(propertiesOf(fields), fields)};
            if (!layer.terrain) {
                layer.terrain = soundsSolid(layer.name()) || soundsSolid(fields.text("class")) ? usualTerrain("wall")
                                                                                               : group.terrain;
            }
            for (const auto& [key, what] : {std::pair("tintcolor", "tint"), std::pair("parallaxx", "parallax"),
                                            std::pair("parallaxy", "parallax"), std::pair("mode", "blend mode")}) {
                if (fields.has(key) && fields.text(key) != "1" && fields.text(key) != "normal") {
                    source_.note(std::string("The ") + what + " of the layer " + shown(layer.name()) + " is left out.");
                }
            }
            if (!layer.terrain && !source_.exported && !propertiesOf(fields).isEmpty()) {
                source_.note("The properties of the layer " + shown(layer.name()) + " are left out.");
            }
            if (layer.is("group")) {
                flatten(layer);
            } else if (layer.is("tilelayer") || layer.is("objectgroup")) {
                const int twins = ++namesakes_[layer.name()];
                layer.key = twins == 1 ? layer.name() : layer.name() + "-" + std::to_string(twins);
                layers_.push_back(layer);
            } else {
                source_.note("The image layer " + shown(layer.name()) + " is left out.");
            }
        }
    }

    void readObjects() {
        ObjectReader reader(*tilesets_, source_);
        for (const Layer& layer : layers_) {
            if (layer.is("objectgroup")) {
                std::vector<MapObject>& objects = objects_.emplace_back(&layer, std::vector<MapObject>()).second;
                for (const Fields& object : layer.fields.list("objects")) {
                    objects.push_back(reader.read(object, layer.offset));
                }
            }
        }
    }

    /// Calls `visit(cell, id)` for each tile, in the file's own coordinates.
    template <typename Visit>
    void forEachTile(const Layer& layer, Visit visit) const {
        const GridShape& grid = source_.level.grid;
        const bool isChunked = map_.flag("infinite") || layer.fields.has("chunks");
        for (const Fields& part : isChunked ? layer.fields.list("chunks") : std::vector{layer.fields}) {
            const Cell corner{part.whole("x", -farthestChunk, farthestChunk, 0),
                              part.whole("y", -farthestChunk, farthestChunk, 0)};
            const int width = part.whole("width", 0, maxGridSide, grid.width);
            const auto ids =
                decodeIds(layer.fields, part,
                          static_cast<std::size_t>(width) * part.whole("height", 0, maxGridSide, grid.height));
            for (int index = 0; index < std::ssize(ids); ++index) {
                if ((ids[index] & idMask) != 0) {
                    visit(corner + Cell{index % width, index / width}, ids[index]);
                }
            }
        }
    }

    Cell cellUnder(QPointF position) const {
        const QPointF point =
            objectsToPlane(source_.level.grid.topology, source_.level.view, source_.origin).map(position);
        const auto kept = [](double value) { return std::clamp<double>(value, -farthestChunk, farthestChunk); };
        return cellAt(source_.level.grid.topology, {kept(point.x()), kept(point.y())});
    }

    void fitToContents() {
        CellRect used;
        const auto take = [&](Cell cell, std::uint32_t /*id*/) { used = used.united(CellRect::spanning(cell, cell)); };
        for (const Layer& layer : layers_) {
            if (layer.is("tilelayer")) {
                forEachTile(layer, take);
            }
        }
        for (const auto& [layer, objects] : objects_) {
            for (const MapObject& object : objects) {
                if (object.isMarker()) {
                    take(cellUnder(object.position), 0);
                }
            }
        }
        // An odd shift would swap the shifted and unshifted lines of hexes.
        const Topology topology = source_.level.grid.topology;
        if (isHex(topology)) {
            (isFlatTop(topology) ? used.left : used.top) &= ~1;
        }
        source_.origin = used.topLeft();
        source_.level.grid = importedGrid(std::max(1, used.width()), std::max(1, used.height()), topology);
        if (source_.origin != Cell()) {
            source_.note("The map is infinite: its cell " + cellText(source_.origin) + " is [0, 0] here.");
        }
    }

    /// The layer in which an exported map has its terrains.
    void readTerrainLayer(const Layer& layer) {
        FeatureLayer& featureLayer = source_.addFeatureLayer();
        std::map<std::uint32_t, std::uint32_t> features;
        forEachTile(layer, [&](Cell cell, std::uint32_t id) {
            const auto [known, isNew] = features.try_emplace(id);
            if (const auto terrain = isNew ? tilesets_->terrainOf(id, layer.fields) : std::nullopt) {
                known->second = source_.add({{FeatureKind::Values, terrain->name}, terrain});
            }
            if (source_.level.grid.contains(cell - source_.origin)) {
                featureLayer.features.set(cell - source_.origin, known->second);
            }
        });
    }

    void readTileLayer(const Layer& layer) {
        if (const QJsonValue role = propertiesOf(layer.fields)[ownProperty]; source_.exported && role.isString()) {
            if (role == "terrain") {
                readTerrainLayer(layer);
            }
            return;
        }
        TileLayer& added = source_.addLayer(layer.name());
        const auto pixels = [](double offset) {
            return qRound(std::clamp<double>(offset, -maxTilePixels, maxTilePixels));
        };
        added = {added.name,    layer.visible,          layer.locked,
                 layer.opacity, std::move(added.tiles), {pixels(layer.offset.x()), pixels(layer.offset.y())}};
        const bool canTurn = isHex(source_.level.grid.topology);
        forEachTile(layer, [&](Cell cell, std::uint32_t id) {
            if (source_.level.grid.contains(cell - source_.origin)) {
                added.tiles.set(cell - source_.origin,
                                tilesets_->tileOf(canTurn ? id : id & ~(idMask + 1), layer.fields));
            } else {
                source_.note("Tiles of " + shown(layer.name()) + " that lie off the map are left out.");
            }
        });
        if (!source_.exported) {
            source_.addTileFeatures(added, layer.key, layer.terrain,
                                    [&](Tile tile) { return tilesets_->terrainOf(tile); });
        }
    }

    void addMarker(const MapObject& object) {
        const std::string given = object.fields.text("name");
        Marker marker{!given.empty()              ? given
                      : !object.className.empty() ? object.className
                                                  : "point",
                      cellUnder(object.position)};
        marker.kind =
            parseName<MarkerKind>(object.className).value_or(std::max(likelyKind(object.className), likelyKind(given)));
        marker.key = marker.kind == MarkerKind::Key
                         ? object.properties["key"].toString(QString::fromStdString(marker.name)).toStdString()
                         : "";
        QJsonObject properties = object.properties;
        if (!object.className.empty() && !parseName<MarkerKind>(object.className) && !properties.contains("class")) {
            properties["class"] = QString::fromStdString(object.className);
        }
        marker.properties = properties.isEmpty() ? Property() : propertyOfJson(properties);
        if (const Marker* own = source_.exported ? findNamed(source_.exported->markers, given) : nullptr) {
            marker.properties = withEdits(own->properties, marker.properties);
        }
        // Each export numbers its objects afresh, and to Tiled 0 is no id.
        const std::string id = object.fields.text("id");
        source_.addMarker(std::move(marker), source_.exported || id == "0" ? "" : id);
    }

    /// An exported marker's properties, with the plain values that were changed or added in Tiled.
    static Property withEdits(Property own, const Property& inTiled) {
        for (const Property& item :
             own.absent() || own.kind == Property::Kind::Map ? inTiled.items : std::vector<Property>()) {
            own.kind = Property::Kind::Map;
            const auto known = std::ranges::find(own.items, item.key, &Property::key);
            if (known == own.items.end()) {
                own.items.push_back(item);
            } else if (known->text != item.text) {
                *known = item;
            }
        }
        return own;
    }

    void placeObjects(const Layer& layer, const std::vector<MapObject>& objects) {
        const QTransform toPlane = objectsToPlane(source_.level.grid.topology, source_.level.view, source_.origin);
        FeatureId whole = 0;
        std::size_t idle = 0;
        std::size_t pictures = 0;
        for (const MapObject& object : objects) {
            const bool paints = !object.shape.isEmpty() && (object.terrain || layer.terrain);
            pictures += object.fields.has("gid") ? 1 : 0;
            idle += !paints && !object.isMarker() && !object.fields.has("gid") ? 1 : 0;
            if (object.isMarker() &&
                (!paints || (object.terrain ? object.terrain : layer.terrain)->cost != blockedCost)) {
                addMarker(object);
            }
            if (object.shape.isEmpty()) {
                continue;
            }
            if (whole == 0) {
                whole = source_.addFeatureLayer().background =
                    source_.add({{FeatureKind::Layers, layer.key}, layer.terrain});
            }
            const FeatureId feature =
                object.terrain ? source_.add({{FeatureKind::Values, object.terrain->name}, object.terrain}) : whole;
            forEachCellUnder(source_.level.grid, toPlane.map(object.shape), object.isLine(),
                             [&](Cell cell) { source_.featureLayers.back().features.set(cell, feature); });
            if (paints && object.isLine()) {
                source_.note("A line in " + shown(layer.name()) +
                             " covers the whole of each cell that it passes through.");
            }
        }
        if (idle > 0) {
            source_.note("Unless the layer " + shown(layer.name()) + " is mapped to a terrain, its " +
                         counted(idle, "unnamed shape") + " will be left out.");
        }
        if (pictures > 0) {
            source_.note("The layer " + shown(layer.name()) + " has " + counted(pictures, "tile object") +
                         ", whose art is left out.");
        }
    }

    Fields map_;
    SourceMap source_;
    std::optional<TilesetTable> tilesets_;
    std::vector<Layer> layers_;
    std::map<std::string, int> namesakes_;
    std::vector<std::pair<const Layer*, std::vector<MapObject>>> objects_;
};

} // namespace
} // namespace tiled

SourceMap readTiledMap(const QString& path, const SourceChoice& /*choice*/) {
    return tiled::MapReader(path).read();
}

} // namespace navkiln
