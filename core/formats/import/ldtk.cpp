#include "core/base/wording.h"
#include "core/formats/files.h"
#include "core/formats/import/importers.h"
#include "core/formats/import/json_fields.h"
#include "core/formats/text.h"
#include "core/level/entries.h"

#include <QColor>

namespace navkiln {
namespace {

constexpr int mostPixels = 1 << 28;

/// A level's name has its world in front where the project has several.
std::vector<std::pair<std::string, Fields>> levelsOf(const Fields& project) {
    std::vector<Fields> worlds = project.list("worlds");
    const bool hasSeveral = worlds.size() > 1;
    worlds.push_back(project);
    std::vector<std::pair<std::string, Fields>> levels;
    for (const Fields& world : worlds) {
        for (const Fields& level : world.list("levels")) {
            levels.emplace_back((hasSeveral ? world.text("identifier") + "/" : "") + level.text("identifier"), level);
        }
    }
    if (levels.empty()) {
        project.fail("this is no LDtk project, or it has no levels");
    }
    return levels;
}

Fields levelNamed(const Fields& project, const std::string& name) {
    std::vector<std::string> names;
    std::vector<Fields> matches;
    for (const auto& [full, level] : levelsOf(project)) {
        names.push_back(full);
        if (name.empty() || full == name || level.text("identifier") == name) {
            matches.push_back(level);
        }
    }
    if (matches.size() != 1) {
        project.fail((matches.empty() ? "there is no level named " + shown(name) : "choose one level") +
                     "; the project has " + nameList(names));
    }
    return matches.front();
}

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
    return {std::clamp(pair.at(0).toInt(), -mostPixels, mostPixels),
            std::clamp(pair.at(1).toInt(), -mostPixels, mostPixels)};
}

QPoint offsetOf(const Fields& layer) {
    return {layer.whole("__pxTotalOffsetX", -mostPixels, mostPixels, 0),
            layer.whole("__pxTotalOffsetY", -mostPixels, mostPixels, 0)};
}

class LdtkReader {
public:
    LdtkReader(const Fields& project, const SourceChoice& choice)
        : project_(project), level_(levelNamed(project, choice.level)) {
        if (level_.has("externalRelPath")) {
            const QString path = level_.path("externalRelPath");
            map_.otherFiles << path;
            level_ = Fields::parse(readFile(path), path);
        }
        layers_ = level_.list("layerInstances");
        chooseGrid(choice.gridLayer);
    }

    SourceMap read() {
        map_.level.name = level_.text("identifier");
        map_.level.properties = fieldsOf(level_);
        if (level_.has("bgRelPath")) {
            map_.note("The background image is left out.");
        }
        std::ranges::reverse(layers_); // LDtk lists the top one first.
        for (const Fields& layer : layers_) {
            readTiles(layer);
            readEntities(layer);
        }
        if (gridLayer_) {
            readValues(*gridLayer_);
        }
        return std::move(map_);
    }

private:
    void chooseGrid(const std::string& wanted) {
        for (const Fields& layer : layers_) {
            if (layer.text("__type") == "IntGrid") {
                map_.gridLayers.push_back(layer.text("__identifier"));
                if (!gridLayer_ && (wanted.empty() || wanted == map_.gridLayers.back())) {
                    gridLayer_ = layer;
                } else {
                    map_.note("The values of the IntGrid layer " + shown(map_.gridLayers.back()) +
                              " are left out; one layer gives the terrain.");
                }
            }
        }
        if (!gridLayer_ && !wanted.empty()) {
            level_.fail("there is no IntGrid layer named " + shown(wanted) + "; the level has " +
                        (map_.gridLayers.empty() ? "none" : nameList(map_.gridLayers)));
        }
        cell_ = gridLayer_         ? gridLayer_->whole("__gridSize", 1, maxTilePixels)
                : !layers_.empty() ? layers_.front().whole("__gridSize", 1, maxTilePixels)
                                   : project_.whole("defaultGridSize", 1, maxTilePixels, 16);
        corner_ = gridLayer_ ? offsetOf(*gridLayer_) : QPoint();
        const auto cellsIn = [&](const char* cells, const char* pixels) {
            return gridLayer_ ? gridLayer_->whole(cells, 0, mostPixels)
                              : (level_.whole(pixels, 0, mostPixels) + cell_ - 1) / cell_;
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

    void readValues(const Fields& layer) {
        const std::string name = layer.text("__identifier");
        std::map<int, Fields> defined;
        for (const Fields& value : definition("layers", layer.whole("layerDefUid", 0, INT_MAX)).list("intGridValues")) {
            defined.emplace(value.whole("value", 0, INT_MAX, 0), value);
        }
        std::map<int, FeatureId> features{{0, 0}};
        const auto featureOf = [&](int value) {
            if (!features.contains(value)) {
                const Fields known = defined.contains(value) ? defined.at(value) : Fields({}, {});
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
                features[value] = map_.add({{FeatureKind::Values, std::to_string(value)}, terrain, terrain.color});
            }
            return features[value];
        };
        const QJsonArray values = layer.object()["intGridCsv"].toArray();
        if (std::cmp_not_equal(values.size(), map_.level.grid.cellCount())) {
            layer.fail("`intGridCsv` has " + counted(values.size(), "value") + " for " +
                       counted(map_.level.grid.cellCount(), "cell"));
        }
        FeatureLayer& featureLayer = map_.addFeatureLayer();
        forEachCell(map_.level.grid, [&](Cell cell, std::size_t offset) {
            featureLayer.features.set(cell, featureOf(values[static_cast<qsizetype>(offset)].toInt()));
        });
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
        for (const Fields& placed : tiles) {
            const int tileset = tilesetOf(layer);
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
                map_.note("Some stacked or shifted tiles of " + shown(name) + " are left out.");
                continue;
            }
            if (part == all.end()) {
                TileLayer& added = map_.addLayer(name);
                added.visible = layer.flag("visible", true);
                added.opacity = std::clamp(layer.number("__opacity", 1), 0.0, 1.0);
                added.offset = {offset.x(), offset.y()};
                part = all.end() - 1;
            }
            part->tiles.set(cell, Tile(tileset, placed.whole("t", 0, maxTileIndex), placed.whole("f", 0, 3, 0)));
            if (placed.number("a", 1) < 1) {
                map_.note("The opacity of single tiles in " + shown(name) + " is left out.");
            }
        }
        for (const TileLayer& part : std::span(all).subspan(first)) {
            map_.addTileFeatures(
                part, name, !gridLayer_ && soundsSolid(name) ? std::optional(usualTerrain("wall")) : std::nullopt, {});
        }
    }

    void readEntities(const Fields& layer) {
        for (const Fields& entity : layer.list("entityInstances")) {
            // `px` is the pivot, which may be any point of the entity, its far edge included.
            const QJsonArray pivot = entity.object()["__pivot"].toArray();
            const auto toMiddle = [&](int axis, const char* size) {
                return (0.5 - std::clamp(pivot.at(axis).toDouble(), 0.0, 1.0)) * entity.whole(size, 0, mostPixels, 0);
            };
            const QPointF middle =
                pixelsAt(entity, "px") + offsetOf(layer) + QPointF(toMiddle(0, "width"), toMiddle(1, "height"));
            const std::string name = entity.text("__identifier");
            map_.addMarker({name.empty() ? "entity" : name, cellAt(middle), likelyKind(name), {}, fieldsOf(entity)},
                           entity.text("iid"));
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

std::vector<std::string> listLdtkLevels(const QString& path) {
    std::vector<std::string> names;
    for (const auto& [name, level] : levelsOf(Fields::parse(readFile(path), path))) {
        names.push_back(name);
    }
    return names;
}

SourceMap readLdtkLevel(const QString& path, const SourceChoice& choice) {
    return LdtkReader(Fields::parse(readFile(path), path), choice).read();
}

} // namespace navkiln
