#include "core/formats/files.h"
#include "core/formats/import/importers.h"
#include "core/formats/import/json_fields.h"
#include "core/formats/import/ldtk_project.h"
#include "core/formats/text.h"
#include "core/level/entries.h"
#include "core/text/wording.h"

#include <QColor>
#include <QJsonDocument>
#include <QRegularExpression>

namespace navkiln {
namespace {

Property fieldsOf(const Fields& owner) {
    Property properties;
    for (const Fields& field : owner.list("fieldInstances")) {
        properties.kind = Property::Kind::Map;
        if (!std::ranges::count(properties.items, field.text("__identifier"), &Property::key)) {
            properties.items.push_back(
                propertyOfJson(field.object()["__value"], field.object()["__identifier"].toString()));
        }
    }
    return properties;
}

QPoint pixelsAt(const Fields& owner, const char* key) {
    const QJsonArray pair = owner.object()[key].toArray();
    return {std::clamp(pair.at(0).toInt(), -mostLdtkPixels, mostLdtkPixels),
            std::clamp(pair.at(1).toInt(), -mostLdtkPixels, mostLdtkPixels)};
}

QPoint offsetOf(const Fields& layer) {
    return {layer.whole("__pxTotalOffsetX", -mostLdtkPixels, mostLdtkPixels, 0),
            layer.whole("__pxTotalOffsetY", -mostLdtkPixels, mostLdtkPixels, 0)};
}

/// JSON, or lines such as `cost: 3` and `solid=true`. A word alone is a flag. Any other text is the property `data`.
QJsonObject customDataOf(const QString& data) {
    static const QRegularExpression line(R"(^\s*([\w.-]+)\s*(?:[:=]\s*(.*?))?\s*$)",
                                         QRegularExpression::MultilineOption);
    QJsonObject properties = QJsonDocument::fromJson(data.toUtf8()).object();
    for (const QRegularExpressionMatch& match : line.globalMatch(properties.isEmpty() ? data : QString())) {
        properties[match.captured(1)] = match.capturedStart(2) < 0 ? "true" : match.captured(2);
    }
    if (properties.isEmpty()) {
        properties["data"] = data;
    }
    return properties;
}

Feature featureOfTile(const Fields& tileset, int id) {
    Feature feature;
    for (const Fields& tag : tileset.list("enumTags")) {
        if (tag.object()["tileIds"].toArray().contains(id)) {
            feature.traits.classes << tag.object()["enumValueId"].toString();
        }
    }
    for (const Fields& custom : tileset.list("customData")) {
        if (custom.number("tileId") == id) {
            feature.traits.addProperties(customDataOf(custom.object()["data"].toString()));
        }
    }
    feature.reading = readingOf(feature.traits);
    return feature;
}

/// Its box, in the pixels of its level. `px` is the pivot, which may be any point of it.
QRectF boxOfEntity(const Fields& entity, const Fields& layer) {
    const QJsonArray pivot = entity.object()["__pivot"].toArray();
    const QSizeF size(entity.whole("width", 0, mostLdtkPixels, 0), entity.whole("height", 0, mostLdtkPixels, 0));
    const auto share = [&](int axis) { return std::clamp(pivot.at(axis).toDouble(), 0.0, 1.0); };
    return {pixelsAt(entity, "px") + offsetOf(layer) - QPointF(share(0) * size.width(), share(1) * size.height()),
            size};
}

bool standsUpright(const Fields& entity) {
    return entity.object()["__pivot"].toArray().at(1).toDouble() > 0.75;
}

class LdtkReader {
public:
    LdtkReader(const QString& path, const SourceChoice& choice, const std::shared_ptr<SourceCache>& cache)
        : project_(ldtkFile(path, *cache).root), level_(ldtkLevelNamed(project_, choice.level)) {
        map_.cache = cache;
        level_ = withContents(level_);
        layers_ = level_.list("layerInstances");
        chooseGrid(choice.gridLayer);
    }

    SourceMap read() {
        map_.nameInWorld = map_.level.name = level_.text("identifier");
        map_.pixelsToPlane = [cell = cell_](QPointF pixels) { return pixels / cell; };
        map_.level.properties = fieldsOf(level_);
        map_.file = level_.file();
        map_.line = ldtkFile(level_.file(), *map_.cache).lineOf(level_);
        if (level_.has("bgRelPath")) {
            map_.remark("The background image is left out.");
        }
        std::ranges::reverse(layers_); // LDtk lists the top one first.
        std::ranges::for_each(layers_, [this](const Fields& layer) { readTiles(layer); });
        for (const Fields& layer : layers_) {
            if (layer.text("__type") == "IntGrid") {
                readValues(layer);
            }
        }
        std::ranges::for_each(layers_, [this](const Fields& layer) { readEntities(layer); });
        return std::move(map_);
    }

private:
    Fields withContents(const Fields& level) {
        const QString path = level.has("externalRelPath") ? level.path("externalRelPath") : QString();
        if (!path.isEmpty() && !map_.otherFiles.contains(path)) {
            map_.otherFiles << path;
        }
        return path.isEmpty() ? level : ldtkFile(path, *map_.cache).root;
    }

    std::vector<Fields> valuesOf(const Fields& layer) const {
        return definition("layers", layer.whole("layerDefUid", 0, INT_MAX)).list("intGridValues");
    }

    void chooseGrid(const std::string& wanted) {
        int bestRank = 0;
        for (const Fields& layer : layers_) {
            if (layer.text("__type") != "IntGrid") {
                continue;
            }
            const std::string& name = map_.gridLayers.emplace_back(layer.text("__identifier"));

            const int rank = !wanted.empty()             ? (name == wanted ? 1 : 0)
                             : soundsLikeCollision(name) ? 3
                             : soundsSolid(name)         ? 2
                                                         : 1;
            if (rank > bestRank) {
                bestRank = rank;
                gridLayer_ = layer;
            }
        }
        if (gridLayer_ && wanted.empty() && map_.gridLayers.size() > 1) {
            map_.note("Of the IntGrid layers " + nameList(map_.gridLayers) + ", " +
                      shown(gridLayer_->text("__identifier")) + " is taken for the terrain.");
        }
        if (!gridLayer_ && !wanted.empty()) {
            level_.fail("there is no IntGrid layer named " + shown(wanted) + "; the level has " +
                        (map_.gridLayers.empty() ? "none" : nameList(map_.gridLayers)));
        }
        cell_ = layers_.empty() ? project_.whole("defaultGridSize", 1, maxTilePixels, 16) : maxTilePixels;
        for (const Fields& layer : gridLayer_ ? std::vector{*gridLayer_} : layers_) {
            cell_ = std::min(cell_, layer.whole("__gridSize", 1, maxTilePixels));
        }
        corner_ = gridLayer_ ? offsetOf(*gridLayer_) : QPoint();
        const auto cellsIn = [&](const char* cells, const char* pixels) {
            return gridLayer_ ? gridLayer_->whole(cells, 0, mostLdtkPixels)
                              : (level_.whole(pixels, 0, mostLdtkPixels) + cell_ - 1) / cell_;
        };
        map_.level.grid = importedGrid(cellsIn("__cWid", "pxWid"), cellsIn("__cHei", "pxHei"));
        map_.level.view = {cell_, cell_};
    }

    Fields definition(const char* kind, int uid) const {
        for (const Fields& found : project_.child("defs").list(kind)) {
            if (found.number("uid") == uid) {
                return found;
            }
        }
        project_.fail("the project's " + std::string(kind) + " have no definition " + std::to_string(uid));
    }

    Cell cellAt(QPointF pixel) const {
        return {static_cast<int>(std::floor((pixel.x() - corner_.x()) / cell_)),
                static_cast<int>(std::floor((pixel.y() - corner_.y()) / cell_))};
    }

    QPointF toPlane(QPointF pixel) const { return (pixel - corner_) / cell_; }

    FeatureId featureOfLayer(const Fields& layer, bool mayBeWalls) {
        const std::string name = layer.text("__identifier");
        return map_.add(
            {{FeatureKind::Layers, name}, mayBeWalls ? readingOf({}, QString::fromStdString(name)) : Reading()});
    }

    /// Only the values of the layer that gives the grid have a terrain of their own accord.
    Feature featureOfValue(const Fields& layer, int value) const {
        const std::string name = layer.text("__identifier");
        const std::vector<Fields> values = valuesOf(layer);
        const auto found =
            std::ranges::find_if(values, [&](const Fields& each) { return each.number("value") == value; });
        const Fields known = found != values.end() ? *found : Fields({}, {});
        const std::string label = known.text("identifier");
        Terrain terrain = usualTerrain(label.empty() ? "value-" + std::to_string(value) : label);
        // In a layer called "Collisions", what is painted blocks unless its name says otherwise.
        if (terrain.cost == 1 && (label.empty() || soundsSolid(name)) &&
            !QDir::match("*floor* *ground* *grass* *ladder*", QString::fromStdString(label))) {
            terrain.cost = blockedCost;
        }
        if (const QColor color(known.object()["color"].toString()); color.isValid()) {
            terrain.color = color.rgb() & 0xFFFFFFU;
        }
        const bool isGrid = name == gridLayer_->text("__identifier");
        return {{FeatureKind::Values, (isGrid ? "" : name + ":") + std::to_string(value)},
                isGrid ? Reading{terrain, terrain.cost != 1} : Reading(),
                terrain.color,
                {},
                {QString::number(value), label.empty() ? QStringList() : QStringList(QString::fromStdString(label))}};
    }

    void readValues(const Fields& layer) {
        const CellRect own{0, 0, layer.whole("__cWid", 0, maxGridSide * 16),
                           layer.whole("__cHei", 0, maxGridSide * 16)};
        const QJsonArray values = layer.object()["intGridCsv"].toArray();
        if (const qsizetype count = qsizetype{own.right} * own.bottom; values.size() != count) {
            layer.fail("`intGridCsv` has " + counted(values.size(), "value") + " for " + counted(count, "cell"));
        }
        const int side = layer.whole("__gridSize", 1, maxTilePixels);
        const QPointF start = corner_ - offsetOf(layer);
        std::map<int, FeatureId> features{{0, 0}};
        const FeatureId background = featureOfLayer(layer, false);
        FeatureLayer& featureLayer = map_.addFeatureLayer();
        featureLayer.background = background;
        featureLayer.isVisible = layer.flag("visible", true);
        forEachCell(map_.level.grid.bounds(), [&](Cell cell) {
            const Cell there =
                cellUnder(Topology::Square4, (start + planeCentre(Topology::Square4, cell) * cell_) / side);
            const int value = own.contains(there) ? values[qsizetype{there.y} * own.right + there.x].toInt() : 0;
            if (!features.contains(value)) {
                features[value] = map_.add(featureOfValue(layer, value));
            }
            featureLayer.features.set(cell, features[value]);
        });
    }

    /// LDtk counts a column that the image only partly has, so its `t` may not be ours. Returns ours, and that one.
    std::pair<int, int> tileNumbers(const Fields& placed, const Fields& tileset) const {
        const int theirs = placed.whole("t", 0, maxTileIndex, 0);
        const int padding = tileset.whole("padding", 0, maxTilePixels, 0);
        const int spacing = tileset.whole("spacing", 0, maxTilePixels, 0);
        const int pitch = tileset.whole("tileGridSize", 1, maxTilePixels) + spacing;
        const int columns = (tileset.whole("pxWid", 0, mostLdtkPixels, 0) - padding + spacing) / pitch;
        const QPoint at = pixelsAt(placed, "src") - QPoint(padding, padding);
        if (!placed.has("src") || columns < 1) {
            return {theirs, theirs};
        }
        const qint64 ours = qint64{at.y() / pitch} * columns + at.x() / pitch;
        return {at.x() < 0 || at.y() < 0 || at.x() / pitch >= columns || ours > maxTileIndex ? -1
                                                                                             : static_cast<int>(ours),
                theirs};
    }

    int tilesetOf(const Fields& layer) {
        const int uid = layer.whole("__tilesetDefUid", 0, INT_MAX);
        if (!tilesets_.contains(uid)) {
            const Fields tileset = definition("tilesets", uid);
            const int side = tileset.whole("tileGridSize", 1, maxTilePixels);
            if (map_.level.tilesets.size() == maxTilesets) {
                layer.fail("the level uses more than " + counted(maxTilesets, "tileset"));
            }
            tilesets_[uid] = static_cast<int>(map_.level.tilesets.size());
            map_.level.tilesets.push_back(
                {.name = freeName(map_.level, Section::Tilesets,
                                  tileset.has("identifier") ? tileset.text("identifier") : "tiles"),
                 .image = tileset.has("relPath") ? tileset.path("relPath").toStdString()
                                                 : std::string(builtinImagePrefix) + "ldtk-icons",
                 .tileWidth = side,
                 .tileHeight = side,
                 .margin = tileset.whole("padding", 0, maxTilePixels, 0),
                 .spacing = tileset.whole("spacing", 0, maxTilePixels, 0)});
        }
        return tilesets_[uid];
    }

    /// LDtk stacks tiles in a cell and places them by the pixel, so one of its layers may need several here.
    void readTiles(const Fields& layer) {
        constexpr std::size_t mostParts = 24;
        const std::string name = layer.text("__identifier");
        std::vector<Fields> tiles = layer.list("gridTiles");
        std::ranges::move(layer.list("autoLayerTiles"), std::back_inserter(tiles));
        std::vector<TileLayer>& all = map_.level.tileLayers;
        const auto first = std::ssize(all);
        const Fields sheet =
            tiles.empty() ? Fields({}, {}) : definition("tilesets", layer.whole("__tilesetDefUid", 0, INT_MAX));
        std::map<int, int> theirNumbers;
        for (const Fields& placed : tiles) {
            const int tileset = tilesetOf(layer);
            const auto [number, theirNumber] = tileNumbers(placed, sheet);
            if (number < 0) {
                map_.remark("Tiles of " + shown(name) + " that the image only partly has are left out.");
                continue;
            }
            theirNumbers[number] = theirNumber;
            const QPoint pixel = pixelsAt(placed, "px") + offsetOf(layer);
            const Cell wanted = cellAt(pixel);
            const Cell cell{std::clamp(wanted.x, 0, map_.level.grid.width - 1),
                            std::clamp(wanted.y, 0, map_.level.grid.height - 1)};
            const QPoint offset = pixel - corner_ - QPoint(cell.x, cell.y) * cell_ +
                                  QPoint(0, map_.level.tilesets[tileset].tileHeight - cell_);
            const auto isTaken = [&](const TileLayer& part) { return !part.tiles.at(cell).empty(); };
            const auto above = std::find_if(all.rbegin(), all.rend() - first, isTaken).base();
            auto part = std::find_if(
                above, all.end(), [&](const TileLayer& free) { return free.offset == Pixels{offset.x(), offset.y()}; });
            if (part == all.end() && (all.size() - first == mostParts || offset.manhattanLength() > maxTilePixels)) {
                map_.remark("Some stacked or shifted tiles of " + shown(name) + " are left out.");
                continue;
            }
            if (part == all.end()) {
                TileLayer& added = map_.addLayer(name);
                added.visible = layer.flag("visible", true);
                added.opacity = std::clamp(layer.number("__opacity", 1), 0.0, 1.0);
                added.offset = {offset.x(), offset.y()};
                part = all.end() - 1;
            }
            part->tiles.set(cell, Tile(tileset, number, placed.whole("f", 0, 3, 0)));
            if (placed.number("a", 1) < 1) {
                map_.remark("The opacity of single tiles in " + shown(name) + " is left out.");
            }
        }
        // A tile of a coarser layer takes every cell whose centre it covers.
        const int side = layer.whole("__gridSize", 1, maxTilePixels, cell_);
        for (const TileLayer& part : std::span(all).subspan(first)) {
            const QPointF corner(part.offset.x, part.offset.y - sheet.number("tileGridSize") + cell_);
            const std::vector<Cell> cells =
                cellsUnder(Topology::Square4, std::array{Shape{QRectF(corner / cell_, QSizeF(side, side) / cell_)}},
                           CellRect{0, 0, 1, 1}.grown(maxTilePixels));
            map_.addTileFeatures(part, featureOfLayer(layer, !gridLayer_), boundsOf(cells),
                                 [&](Tile tile) { return featureOfTile(sheet, theirNumbers.at(tile.index())); });
        }
    }

    QPointF footOf(const Fields& entity, const Fields& layer) const {
        const QRectF box = boxOfEntity(entity, layer);
        return toPlane(standsUpright(entity)
                           ? QPointF(box.center().x(), box.bottom() - std::min<double>(box.height(), cell_) / 2)
                           : box.center());
    }

    std::optional<Destination> placeOf(const QJsonValue& reference) {
        for (const auto& [name, level] : ldtkLevelsOf(project_)) {
            for (const Fields& layer : level.object()["iid"] == reference["levelIid"]
                                           ? withContents(level).list("layerInstances")
                                           : std::vector<Fields>()) {
                for (const Fields& entity : layer.list("entityInstances")) {
                    if (entity.object()["iid"] == reference["entityIid"]) {
                        return Destination{level.text("identifier"),
                                           cellUnder(Topology::Square4, footOf(entity, layer))};
                    }
                }
            }
        }
        return std::nullopt;
    }

    void readField(MapObject& object, const QString& name, const QJsonValue& value, const Fields& layer) {
        if (value.isArray()) {
            const QJsonArray items = value.toArray();
            for (qsizetype index = 0; index < items.size(); ++index) {
                readField(object, name + '.' + QString::number(index), items[index], layer);
            }
        } else if (value["entityIid"].isString()) {
            if (const auto place = placeOf(value)) {
                object.references[name] = *place;
            } else {
                map_.note("The field " + shown(name.toStdString()) + " of " + shown(object.traits.name.toStdString()) +
                          " refers to an entity that is not in the project.");
            }
        } else if (value["cx"].isDouble()) {
            const QPointF centre(value["cx"].toDouble() + 0.5, value["cy"].toDouble() + 0.5);
            object.points << toPlane(centre * layer.whole("__gridSize", 1, maxTilePixels) + offsetOf(layer));
        }
    }

    void readEntities(const Fields& layer) {
        std::vector<MapObject> objects;
        for (const Fields& entity : layer.list("entityInstances")) {
            const QRectF pixels = boxOfEntity(entity, layer);
            const QString name = entity.object()["__identifier"].toString("entity");
            MapObject object{.traits = {name, QStringList(name) + entity.object()["__tags"].toVariant().toStringList()},
                             .id = entity.text("iid"),
                             .line = ldtkFile(level_.file(), *map_.cache).lineOf(entity),
                             .properties = fieldsOf(entity),
                             .box = {toPlane(pixels.topLeft()), pixels.size() / cell_},
                             .foot = footOf(entity, layer),
                             .standsUpright = standsUpright(entity)};
            object.outline.resize(pixels.isEmpty() ? 0 : 1, {object.box});
            for (const Fields& field : entity.list("fieldInstances")) {
                const QString key = field.object()["__identifier"].toString();
                object.traits.addProperties({{key, field.object()["__value"]}});
                readField(object, key, field.object()["__value"], layer);
            }
            // A field called `cost` is more often a price than a terrain's.
            Traits withoutCost = object.traits;
            std::erase_if(withoutCost.properties, [](const auto& property) {
                return property.first.compare("cost", Qt::CaseInsensitive) == 0;
            });
            object.reading = readingOf(withoutCost);
            objects.push_back(std::move(object));
        }
        if (!objects.empty()) {
            map_.featureLayers.push_back({.background = featureOfLayer(layer, true),
                                          .isVisible = layer.flag("visible", true),
                                          .objects = std::move(objects)});
        }
    }

    Fields project_;
    Fields level_;
    std::vector<Fields> layers_;
    std::optional<Fields> gridLayer_;
    int cell_ = 1;
    QPoint corner_;
    std::map<int, int> tilesets_;
    SourceMap map_;
};

} // namespace

SourceMap readLdtkLevel(const QString& path, const SourceChoice& choice) {
    return LdtkReader(path, choice, choice.cache ? choice.cache : std::make_shared<SourceCache>()).read();
}

} // namespace navkiln
