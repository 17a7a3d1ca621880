#include "core/formats/tiled/map_reader.h"

#include "core/formats/import/importers.h"
#include "core/formats/text.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/objects.h"
#include "core/formats/tiled/own_additions.h"
#include "core/formats/tiled/tiled_document.h"

#include <QRegularExpression>

#include <unordered_set>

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
    Feature feature; ///< Tiled lets layers share a name, but each has its own key.
    QString role;    ///< Empty unless Navkiln wrote it.

    std::string name() const { return fields.text("name"); }
    bool is(const char* type) const { return fields.text("type") == type; }
};

class MapReader {
public:
    MapReader(Fields map, SourceMap source)
        : map_(std::move(map)), source_(std::move(source)), project_(map_.file(), source_) {
        if (!map_.has("orientation")) {
            throw TextError(0, map_.text("type") == "tileset" ? "this is a tileset, not a map"
                                                              : "this is not a Tiled map: it has no `orientation`");
        }
    }

    SourceMap read() {
        source_.nameInWorld = QFileInfo(map_.file()).completeBaseName().toStdString();
        readShape();
        readOwnEntries(map_, project_.propertiesOf(map_, map_.text("class")), source_);
        tilesets_.emplace(map_, source_);
        flatten({map_});
        if (map_.flag("infinite")) {
            fitToContents();
        }
        source_.pixelsToPlane = [toPlane = MapGeometry(source_.level.grid.topology, source_.level.view).objectsToPlane](
                                    QPointF pixels) { return toPlane.map(pixels); };
        if (source_.exported) {
            takeOwnCosts(*tilesets_, project_, source_);
            source_.exported->hasTerrainLayer = std::ranges::count(layers_, role::terrain, &Layer::role) > 0;
        }
        for (const Layer& layer : layers_) {
            if (layer.is("tilelayer")) {
                layer.role.isEmpty() ? readTileLayer(layer) : readOwnLayer(layer);
            }
        }
        ObjectReader reader(*tilesets_, project_, source_);
        std::size_t tileLayers = 0;
        for (const Layer& layer : layers_) {
            const std::string above = tileLayers == 0 ? "" : source_.level.tileLayers[tileLayers - 1].name;
            if (layer.is("objectgroup")) {
                readObjectLayer(layer, reader, above);
            } else if (layer.role.isEmpty() && layer.is("tilelayer")) {
                ++tileLayers;
            } else if (layer.role.isEmpty()) {
                readImageLayer(layer, above);
            }
        }
        reader.resolveReferences();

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
            source_.remark("The map's skew is left out; it is drawn upright.");
        } else if (orientation != "orthogonal" && orientation != "isometric") {
            map_.fail("the orientation " + shown(orientation) + " is not one of Tiled's");
        }
        if (orientation == "staggered") {
            source_.note("A staggered map keeps its coordinates, as " + nameOf(topology) +
                         ": a cell leads to the four at its sides, and to the two at its " +
                         (isFlatTop(topology) ? "top and bottom" : "left and right") + " corners.");
        }
        if (map_.has("renderorder") && map_.text("renderorder") != "right-down" && orientation == "orthogonal") {
            source_.remark("Tiles that overlap are drawn right-down, not " + map_.text("renderorder") + ".");
        }
        const auto side = [&](const char* key) {
            return map_.flag("infinite") ? 1 : static_cast<std::int64_t>(map_.number(key));
        };
        level.grid = importedGrid(side("width"), side("height"), topology);
    }

    void restoreOwnView() {
        if (!source_.exported->level.view.hasTileSize() &&
            source_.level.view == viewToExport(source_.exported->level)) {
            source_.level.view = {};
            for (Tileset& tileset : source_.level.tilesets) {
                const Tileset* own = findNamed(source_.exported->level.tilesets, tileset.name);
                tileset.stretched = own != nullptr && own->stretched;
            }
        }
    }

    /// A layer has the properties of its groups, and their names for classes.
    Feature featureOf(const Fields& fields, const Layer& group) const {
        Feature feature{.traits = {fields.object()["name"].toString(), group.feature.traits.classes,
                                   group.feature.traits.properties}};
        Traits own{.classes = fields.has("class") ? QStringList(fields.object()["class"].toString()) : QStringList()};
        own.addProperties(project_.propertiesOf(fields, fields.text("class")));
        const Reading reading = readingOf(own, fields, feature.traits.name);
        const Reading& around = group.feature.reading;
        const bool yields = reading.isGuess && (around.passes || (around.terrain && !around.isGuess));
        feature.reading = (reading.terrain && !yields) || reading.passes ? reading : around;
        feature.traits.classes =
            own.classes + feature.traits.classes +
            (group.feature.traits.name.isEmpty() ? QStringList() : QStringList(group.feature.traits.name));
        own.properties.merge(feature.traits.properties);
        feature.traits.properties = std::move(own.properties);
        return feature;
    }

    void flatten(const Layer& group) {
        for (const Fields& fields : group.fields.list("layers")) {
            Layer layer{fields,
                        group.visible && fields.flag("visible", true),
                        group.locked || fields.flag("locked"),
                        group.opacity * std::clamp(fields.number("opacity", 1), 0.0, 1.0),
                        group.offset + QPointF(fields.number("offsetx"), fields.number("offsety")),
                        featureOf(fields, group),
                        source_.exported ? propertiesOf(fields).value(ownProperty).toString() : QString()};
            for (const auto& [key, what] : {std::pair("tintcolor", "tint"), std::pair("parallaxx", "parallax"),
                                            std::pair("parallaxy", "parallax"), std::pair("mode", "blend mode")}) {
                if (fields.has(key) && fields.text(key) != "1" && fields.text(key) != "normal") {
                    source_.remark(std::string("The ") + what + " of the layer " + shown(layer.name()) +
                                   " is not drawn.");
                }
            }

            if (layer.is("group")) {
                flatten(layer);
            } else if (layer.is("tilelayer") || layer.is("objectgroup")) {
                const int twins = ++namesakes_[layer.name()];
                layer.feature.key = {FeatureKind::Layers,
                                     twins == 1 ? layer.name() : layer.name() + "-" + std::to_string(twins)};
                layers_.push_back(layer);
            } else {
                layers_.push_back(layer);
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

    void fitToContents() {
        CellRect used;
        const auto take = [&](Cell cell, std::uint32_t /*id*/) { used = used.united(CellRect::spanning(cell, cell)); };
        for (const Layer& layer : layers_) {
            if (layer.is("tilelayer")) {
                forEachTile(layer, take);
            }
        }
        ObjectReader reader(*tilesets_, project_, source_);
        for (const Layer& layer : layers_) {
            for (const Fields& fields :
                 layer.role == role::fences ? std::vector<Fields>() : layer.fields.list("objects")) {
                if (const MapObject object = reader.read(fields, layer.offset);
                    object.outline.empty() || !object.traits.name.isEmpty()) {
                    take(cellUnder(source_.level.grid.topology, object.foot), 0);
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

    void readOwnLayer(const Layer& layer) {
        const GridShape& grid = source_.level.grid;
        if (layer.role == role::art) {
            const std::string hash = propertiesOf(layer.fields).value(artHashProperty).toString().toStdString();
            if (!hash.empty() && !map_.flag("infinite") &&
                hash != artHash(decodeIds(layer.fields, layer.fields, grid.cellCount()))) {
                source_.note("Edits to the layer " + shown(layer.name()) +
                             " are left out: it is only a picture of the terrain. Paint on \"Navkiln terrain\", or on "
                             "a layer of your own.");
            }
            return;
        }
        SharedGrid<FeatureId>& cells = layer.role == role::terrain
                                           ? source_.addFeatureLayer().features
                                           : source_.exported->terrains = {grid.width, grid.height};
        std::map<std::uint32_t, FeatureId> features;
        forEachTile(layer, [&](Cell cell, std::uint32_t id) {
            const auto [known, isNew] = features.try_emplace(id);
            if (isNew) {
                const TilesetEntry& entry = tilesets_->entryOf(id, layer.fields);
                const auto terrain =
                    entry.featureOf(static_cast<int>((id & idMask) - entry.firstId), project_).reading.terrain;
                known->second = terrain ? source_.add({{FeatureKind::Values, terrain->name}, {terrain}}) : 0;
                if (!terrain) {
                    source_.note("Tiles on the layer " + shown(layer.name()) +
                                 " that stand for no terrain are left out.");
                }
            }
            if (grid.contains(cell - source_.origin)) {
                cells.set(cell - source_.origin, known->second);
            }
        });
    }

    void readTileLayer(const Layer& layer) {
        TileLayer& added = source_.addLayer(layer.name());
        const auto pixels = [](double offset) {
            return qRound(std::clamp<double>(offset, -maxTilePixels, maxTilePixels));
        };
        added = {added.name,          layer.visible,          layer.locked,
                 layer.opacity,       std::move(added.tiles), {pixels(layer.offset.x()), pixels(layer.offset.y())},
                 ownProperties(layer)};
        static const QRegularExpression roofName(R"(^(above[ _-]?player|over)[ _-]?\d*$)",
                                                 QRegularExpression::CaseInsensitiveOption);
        added.abovePlayer = roofName.match(QString::fromStdString(added.name)).hasMatch();
        const bool canTurn = isHex(source_.level.grid.topology);
        forEachTile(layer, [&](Cell cell, std::uint32_t id) {
            if (source_.level.grid.contains(cell - source_.origin)) {
                added.tiles.set(cell - source_.origin,
                                tilesets_->tileOf(canTurn ? id : id & ~(idMask + 1), layer.fields));
            } else {
                source_.note("Tiles of " + shown(layer.name()) + " that lie off the map are left out.");
            }
        });
        addFeatures(layer, added);
    }

    void addFeatures(const Layer& layer, const TileLayer& tiles) {
        Feature own = layer.feature;
        if (source_.exported && source_.exported->hasTerrainLayer && own.reading.isGuess &&
            findNamed(source_.exported->level.tileLayers, tiles.name) != nullptr) {
            own.reading = {}; // It was drawn in Navkiln, where a layer is only art.
        }
        const Topology topology = source_.level.grid.topology;
        const View& view = source_.level.view;
        const MapGeometry geometry(topology, view);
        const QPointF centre = geometry.screenToPlane.inverted().map(planeCentre(topology, {})) + layer.offset;
        const Cell shifted = cellUnder(topology, geometry.screenToPlane.map(centre));
        FeatureLayer& featureLayer =
            source_.addTileFeatures(tiles, source_.add(own), CellRect::spanning(shifted, shifted), [&](Tile tile) {
                return tilesets_->entryOf(tile).featureOf(tile.index(), project_);
            });
        const QRectF cellBox(centre - QPointF(view.tileWidth, view.tileHeight) / 2,
                             QSizeF(view.tileWidth, view.tileHeight));
        std::unordered_set<std::uint32_t> seen{0};
        for (const Tile placed : tiles.tiles.flattened()) {
            // Whether a tile has shapes is looked up under its plain form.
            for (const Tile tile : seen.insert(placed.bits()).second
                                       ? std::vector{placed, Tile(placed.tileset(), placed.index())}
                                       : std::vector<Tile>()) {
                const TileGeometry shape = tilesets_->entryOf(tile).geometryOf(tile.index());
                if (auto shapes =
                        shape.collision(shape.drawnInto(shape.boxOnLayer(cellBox), tile.flips(), isHex(topology)) *
                                        geometry.screenToPlane);
                    !shapes.empty()) {
                    featureLayer.shapes[tile.bits()] = std::move(shapes);
                }
            }
        }
    }

    Property ownProperties(const Layer& layer) const {
        QJsonObject properties = project_.propertiesOf(layer.fields, layer.fields.text("class"));
        properties.remove(ownProperty);
        return properties.isEmpty() ? Property() : propertyOfJson(properties);
    }

    void readImageLayer(const Layer& layer, const std::string& above) {
        if (layer.fields.text("image").empty()) {
            return source_.remark("The layer " + shown(layer.name()) + " has no image file, and is not drawn.");
        }
        const MapGeometry geometry(source_.level.grid.topology, source_.level.view, source_.origin);
        // Among diamonds Tiled's picture starts at the map's left corner, and not at its cell [0, 0].
        const double indent = geometry.isDiamond ? (map_.number("height") - 1) * source_.level.view.tileWidth / 2 : 0;
        source_.addPicture({.name = layer.name(),
                            .image = layer.fields.path("image").toStdString(),
                            .above = above,
                            .visible = layer.visible,
                            .opacity = layer.opacity,
                            .repeatsAcross = layer.fields.flag("repeatx"),
                            .repeatsDown = layer.fields.flag("repeaty")},
                           source_.pixelsAt(geometry.screenToPlane.map(
                               layer.offset + QPointF(layer.fields.number("x") - indent, layer.fields.number("y")))));
    }

    void readObjectLayer(const Layer& layer, ObjectReader& reader, const std::string& above) {
        std::vector<MapObject> objects;
        for (const Fields& object : layer.fields.list("objects")) {
            objects.push_back(reader.read(object, layer.offset));
        }
        if (layer.role == role::fences) {
            std::ranges::for_each(objects, [this](const MapObject& object) { takeOwnFence(object, source_); });
            return;
        }
        // The first release gave its layer of markers no role.
        if (layer.role == role::markers ||
            (source_.exported && source_.exported->hasTerrainLayer && layer.name() == "Markers")) {
            takeOwnMarkers(objects, source_);
        }

        for (const MapObject& object : objects) {
            if (object.reading.terrain) {
                source_.add({{FeatureKind::Values, object.reading.terrain->name}, object.reading});
            }
        }
        source_.featureLayers.push_back({.background = source_.add(layer.feature),
                                         .isVisible = layer.visible,
                                         .objects = std::move(objects),
                                         .properties = ownProperties(layer),
                                         .above = above,
                                         .opacity = layer.opacity});
    }

    Fields map_;
    SourceMap source_;
    Project project_;
    std::optional<TilesetTable> tilesets_;
    std::vector<Layer> layers_;
    std::map<std::string, int> namesakes_;
};

} // namespace

SourceMap readMap(const Fields& document, std::shared_ptr<SourceCache> cache) {
    SourceMap source;
    if (cache) {
        source.cache = std::move(cache);
    }
    return MapReader(document, std::move(source)).read();
}

} // namespace tiled

SourceMap readTiledMap(const QString& path, const SourceChoice& choice) {
    SourceMap source = tiled::readMap(tiled::readDocument(path), choice.cache);
    tiled::findObjectLines(path, source);
    return source;
}

} // namespace navkiln
