#include "core/formats/tiled/objects.h"

#include "core/formats/text.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/tiled_document.h"

#include <cmath>

namespace navkiln::tiled {

ObjectReader::ObjectReader(const TilesetTable& tilesets, const Project& project, SourceMap& source)
    : tilesets_(tilesets), project_(project), source_(source),
      geometry_(source.level.grid.topology, source.level.view, source.origin) {}

const ObjectReader::Template& ObjectReader::templateAt(const Fields& user) {
    const QString path = user.path("template");
    if (!templates_.contains(path)) {
        if (!QFileInfo(path).isFile()) {
            user.fail("the template " + shown(user.text("template")) + " is missing");
        }
        const Fields file = source_.cache->remember("template " + path, [&] { return readDocument(path); });
        source_.otherFiles.removeAll(path);
        source_.otherFiles << path;
        templates_.emplace(
            path, Template{file.child("object"), file.has("tileset")
                                                     ? std::optional(readTilesetEntry(file.child("tileset"), source_))
                                                     : std::nullopt});
    }
    return templates_.at(path);
}

void ObjectReader::shapeAsTile(MapObject& object, const Fields& fields, const TileGeometry& tile, unsigned flips,
                               const QTransform& toPlane) const {
    const View& view = source_.level.view;
    const QPointF anchor = geometry_.objectsToScreen.map(QPointF(fields.number("x"), fields.number("y")));
    const QRectF box = tile.boxAsObject(anchor, {fields.number("width"), fields.number("height")}, geometry_.isDiamond);
    const QTransform placing = rotationOf(fields, geometry_.objectsToScreen) * toPlane;
    const QRectF drawn = tile.drawnInto(box, 0, false).mapRect(QRectF({}, tile.size()));
    const QPointF foot(drawn.center().x(), drawn.bottom() - std::min<double>(drawn.height(), view.tileHeight) / 2);
    // Among diamonds a picture stands upright, and only its foot is on the ground.
    const QPointF across(std::min<double>(drawn.width(), view.tileWidth) / 2, 0);
    const QPointF down(0, drawn.bottom() - foot.y());
    object.outline = {{placing.map(
        geometry_.isDiamond ? QPolygonF({foot - across, foot - down, foot + across, foot + down}) : QPolygonF(drawn))}};
    object.collision = tile.collision(tile.drawnInto(box, flips, isHex(source_.level.grid.topology)) * placing);
    object.foot = placing.map(foot);
    object.box = geometry_.isDiamond ? object.outline.front().points.boundingRect() : toPlane.mapRect(box);
    object.standsUpright = true;
    const auto side = [](double pixels) { return qRound(std::clamp(pixels, 1.0, 65536.0)); };
    object.sprite = {.size = {side(drawn.width()), side(drawn.height())},
                     .flipsAcross = (flips & Tile::Horizontal) != 0,
                     .flipsDown = (flips & Tile::Vertical) != 0,
                     .rotation = std::fmod(fields.number("rotation"), 360)};
    object.spriteCorner = placing.map(drawn.bottomLeft());
}

void ObjectReader::shapeAsDrawn(MapObject& object, const Fields& fields, const QTransform& toPlane) const {
    const Shape shape = outlineOnScreen(fields, geometry_.objectsToScreen);
    const QTransform placing = geometry_.objectsToScreen * toPlane;
    const QPointF corner(fields.number("x"), fields.number("y"));
    const bool hasPoints = fields.has("polygon") || fields.has("polyline");
    object.outline.resize(shape.points.empty() ? 0 : 1, {toPlane.map(shape.points), shape.isClosed});
    object.points = hasPoints ? toPlane.map(shape.points) : QPolygonF();
    object.foot = shape.points.empty() ? placing.map(corner) : object.outline.front().points.boundingRect().center();
    object.box = placing.mapRect(QRectF(corner, QSizeF(fields.number("width"), fields.number("height"))));
    object.box.setSize(hasPoints ? object.points.boundingRect().size() : object.box.size());
}

void ObjectReader::nameSprite(MapObject& object, const TilesetEntry& entry, int tile, bool isVisible) {
    const std::span entries = tilesets_.entries();
    const auto same = std::ranges::find_if(entries, [&](const TilesetEntry& own) {
        return entry.index >= 0 ? own.index == entry.index
                                : own.tileset.file() == entry.tileset.file() &&
                                      own.tileset.text("name") == entry.tileset.text("name");
    });
    if (same == entries.end() || same->index < 0) {
        source_.remark("Objects whose templates use a tileset that the map lacks are not drawn.");
    } else if (isVisible && tile <= maxTileIndex) {
        object.sprite->tileset = source_.level.tilesets[same->index].name;
        object.sprite->tile = tile;
        return;
    }
    object.sprite.reset();
}

MapObject ObjectReader::read(const Fields& object, QPointF offset) {
    const Template* base = object.has("template") ? &templateAt(object) : nullptr;
    const Fields fields(overlaid(base != nullptr ? base->object.object() : QJsonObject(), object.object()),
                        object.file());
    MapObject read{.id = object.text("id") == "0" ? "" : object.text("id"), .line = object.object()["#line"].toInt()};
    std::string className = classOf(fields);
    QJsonObject properties;
    const QTransform toPlane = QTransform::fromTranslate(offset.x(), offset.y()) * geometry_.screenToPlane;
    if (const auto id = static_cast<std::uint32_t>(std::clamp<double>(fields.number("gid"), 0, UINT32_MAX));
        (id & idMask) != 0) {
        // A template counts its tile in a tileset of its own.
        const TilesetEntry& entry =
            !object.has("gid") && base != nullptr && base->tileset ? *base->tileset : tilesets_.entryOf(id, object);
        const auto tile = static_cast<int>((id & idMask) - entry.firstId);
        className = className.empty() ? classOf(entry.tile(tile)) : className;
        properties = entry.propertiesOfTile(tile, project_);
        shapeAsTile(read, fields, entry.geometryOf(tile), reversedFlips(id >> 28U), toPlane);
        nameSprite(read, entry, tile, fields.flag("visible", true));
    } else {
        shapeAsDrawn(read, fields, toPlane);
    }
    properties = overlaid(project_.defaultsOf(className), properties);
    for (const Fields* owner : {base != nullptr ? &base->object : &object, &object}) {
        properties = overlaid(properties, project_.propertiesOf(*owner, {}));
        for (const Fields& property : owner->list("properties")) {
            if (property.text("type") == "object") {
                read.references[property.object()["name"].toString()] = {.marker = property.text("value")};
            }
        }
    }
    read.traits.name = fields.object()["name"].toString();
    read.traits.classes.resize(className.empty() ? 0 : 1, QString::fromStdString(className));
    read.traits.addProperties(properties);
    read.reading = readingOf(read.traits, fields);
    if ((!read.reading.terrain || read.reading.isGuess) && !read.reading.passes && !read.collision.empty()) {
        read.reading = {usualTerrain("wall")};
    }
    if (!className.empty() && !properties.contains("class")) {
        properties["class"] = QString::fromStdString(className);
    }
    read.properties = properties.isEmpty() ? Property() : propertyOfJson(properties);
    return read;
}

void ObjectReader::resolveReferences() {
    std::map<std::string, Cell> cellOfId;
    for (const FeatureLayer& layer : source_.featureLayers) {
        for (const MapObject& object : layer.objects) {
            cellOfId.emplace(object.id, cellUnder(source_.level.grid.topology, object.foot));
        }
    }
    for (FeatureLayer& layer : source_.featureLayers) {
        for (MapObject& object : layer.objects) {
            // Until here, `marker` holds the id.
            std::erase_if(object.references,
                          [&](const auto& reference) { return !cellOfId.contains(reference.second.marker); });
            for (auto& [name, to] : object.references) {
                to = {source_.nameInWorld, cellOfId.at(to.marker)};
            }
        }
    }
}

} // namespace navkiln::tiled
