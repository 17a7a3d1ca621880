#include "core/formats/tiled/objects.h"

#include "core/formats/text.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/tiled_document.h"

namespace navkiln::tiled {
namespace {

QJsonObject overlaid(QJsonObject under, const QJsonObject& over) {
    for (auto member = over.begin(); member != over.end(); ++member) {
        under[member.key()] = member.value();
    }
    return under;
}

QPainterPath outlineOf(const Fields& object) {
    QPainterPath shape;
    const QRectF box(0, 0, object.number("width"), object.number("height"));
    QPolygonF points;
    for (const Fields& point : object.list(object.has("polygon") ? "polygon" : "polyline")) {
        points << QPointF(point.number("x"), point.number("y"));
    }
    if (!points.empty()) {
        shape.addPolygon(object.has("polygon") ? points << points.first() : points);
    } else if (object.flag("ellipse")) {
        shape.addEllipse(box);
    } else if (!object.flag("point")) {
        const double radius = object.flag("capsule") ? std::min(box.width(), box.height()) / 2 : 0;
        shape.addRoundedRect(box, radius, radius);
    }
    return shape;
}

} // namespace

const ObjectReader::Template& ObjectReader::templateAt(const Fields& user) {
    const QString path = user.path("template");
    if (!templates_.contains(path)) {
        if (!QFileInfo(path).isFile()) {
            user.fail("the template " + shown(user.text("template")) + " is missing");
        }
        const Fields file = readDocument(path);
        source_.otherFiles << path;
        templates_.emplace(
            path, Template{file.child("object"), file.has("tileset")
                                                     ? std::optional(readTilesetEntry(file.child("tileset"), source_))
                                                     : std::nullopt});
    }
    return templates_.at(path);
}

void ObjectReader::shapeAsTile(MapObject& object, const Fields& tileset) const {
    const View& view = source_.level.view;
    if (view.isometric && !isHex(source_.level.grid.topology)) {
        // It stands upright on the cell whose lowest corner is its anchor.
        object.shape.addRect(-view.tileHeight, -view.tileHeight, view.tileHeight, view.tileHeight);
        object.position = object.shape.boundingRect().center();
        return;
    }
    const QString given = tileset.object()["objectalignment"].toString();
    const QString alignment = given.isEmpty() || given == "unspecified" ? "bottomleft" : given;
    const QSizeF size(object.fields.number("width", tileset.number("tilewidth")),
                      object.fields.number("height", tileset.number("tileheight")));
    const auto share = [&](const char* start, const char* end) {
        return alignment.contains(start) ? 0 : alignment.contains(end) ? 1 : 0.5;
    };
    const QRectF box(-QPointF(size.width() * share("left", "right"), size.height() * share("top", "bottom")), size);
    object.shape.addRect(box);
    object.position = {box.center().x(), box.bottom() - std::min<double>(box.height(), view.tileHeight) / 2};
}

MapObject ObjectReader::read(const Fields& object, QPointF offset) {
    const Template* base = object.has("template") ? &templateAt(object) : nullptr;
    MapObject read{{overlaid(base != nullptr ? base->object.object() : QJsonObject(), object.object()), object.file()}};
    read.className = classOf(read.fields);
    read.properties = overlaid(base != nullptr ? propertiesOf(base->object) : QJsonObject(), propertiesOf(object));

    if (const auto id =
            static_cast<std::uint32_t>(std::clamp<double>(read.fields.number("gid"), 0, UINT32_MAX)) & idMask;
        id != 0) {
        // A template counts its tile in a tileset of its own.
        const bool isTemplates = !object.has("gid") && base->tileset;
        const TilesetTable::Entry& entry = isTemplates ? *base->tileset : tilesets_.entryOf(id, object);
        if (const auto tile = entry.tiles.find(static_cast<int>(id - entry.firstId)); tile != entry.tiles.end()) {
            read.className = read.className.empty() ? classOf(tile->second) : read.className;
            read.properties = overlaid(propertiesOf(tile->second), read.properties);
        }
        shapeAsTile(read, entry.tileset);
    } else {
        read.shape = outlineOf(read.fields);
        read.position = read.shape.boundingRect().center();
    }
    read.terrain = terrainByProperties(read.properties, read.fields);
    if (!read.terrain && soundsSolid(read.className)) {
        read.terrain = usualTerrain("wall");
    }

    const View& view = source_.level.view;
    if (view.isometric && !isHex(source_.level.grid.topology)) {
        const double across = offset.x() * view.tileHeight / view.tileWidth;
        offset = {offset.y() + across, offset.y() - across};
    }
    const QTransform placing =
        QTransform::fromTranslate(read.fields.number("x") + offset.x(), read.fields.number("y") + offset.y())
            .rotate(read.fields.number("rotation"));
    read.shape = placing.map(read.shape);
    read.position = placing.map(read.position);
    return read;
}

void forEachCellUnder(const GridShape& grid, const QPainterPath& shape, bool isLine,
                      const std::function<void(Cell)>& visit) {
    const QRectF map(-2, -2, grid.width + 4, grid.height + 4);
    const QRectF box = shape.boundingRect();
    const auto cellOf = [&](QPointF point) {
        return cellAt(grid.topology,
                      {std::clamp(point.x(), map.left(), map.right()), std::clamp(point.y(), map.top(), map.bottom())});
    };
    const auto visitLine = [&](QLineF line) {
        const int samples = 1 + static_cast<int>(std::min(4 * line.length(), 16.0 * maxGridSide));
        for (int sample = 0; sample < samples; ++sample) {
            if (const Cell cell = cellOf(line.pointAt((sample + 0.5) / samples)); grid.contains(cell)) {
                visit(cell);
            }
        }
    };
    if (isLine) {
        for (int point = 1; point < shape.elementCount(); ++point) {
            visitLine({shape.elementAt(point - 1), shape.elementAt(point)});
        }
    } else if (std::min(box.width(), box.height()) < 1) {
        const QPointF half = box.width() > box.height() ? QPointF(box.width() / 2, 0) : QPointF(0, box.height() / 2);
        // Less its very ends, so that a hair of overlap does not take another cell.
        const double share = std::max(0.0, 1 - 0.4 / std::max(half.manhattanLength(), 0.4));
        visitLine({box.center() - half * share, box.center() + half * share});
    } else {
        const CellRect cells =
            CellRect::spanning(cellOf(box.topLeft()), cellOf(box.bottomRight())).grown(1).intersected(grid.bounds());
        forEachCell(cells, [&](Cell cell) {
            if (const Point centre = centreOf(grid.topology, cell); shape.contains(QPointF(centre.x, centre.y))) {
                visit(cell);
            }
        });
    }
}

} // namespace navkiln::tiled
