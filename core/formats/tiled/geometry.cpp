#include "core/formats/tiled/geometry.h"

#include <QPainterPath>

namespace navkiln::tiled {
namespace {

/// On an isometric map, objects are measured along the grid's own axes, in tile heights.
QTransform diamondsToScreen(double width, double height) {
    return {width / height / 2, 0.5, -width / height / 2, 0.5, width / 2, 0};
}

Shape localOutline(const Fields& object) {
    QPolygonF points;
    for (const Fields& point : object.list(object.has("polygon") ? "polygon" : "polyline")) {
        points << QPointF(point.number("x"), point.number("y"));
    }
    const QRectF box(0, 0, object.number("width"), object.number("height"));
    if (!points.empty() || object.flag("point") || box.size().isNull()) {
        return {points, object.has("polygon")};
    }
    QPainterPath outline;
    const double radius = object.flag("capsule") ? std::min(box.width(), box.height()) / 2 : 0;
    object.flag("ellipse") ? outline.addEllipse(box) : outline.addRoundedRect(box, radius, radius);
    return {box.isEmpty() ? QPolygonF(box) : outline.toFillPolygon()};
}

} // namespace

MapGeometry::MapGeometry(Topology topology, const View& view, Cell origin)
    : isDiamond(view.isometric && !isHex(topology)) {
    const Point unit = isDiamond ? Point{1.0 * view.tileHeight, 1.0 * view.tileHeight} : pixelsInUnit(topology, view);
    QPointF firstCentre(unit.x / 2, unit.y / 2);
    if (isHex(topology)) {
        const bool isFlat = isFlatTop(topology);
        const int across = isFlat ? view.tileWidth : view.tileHeight;
        (isFlat ? firstCentre.rx() : firstCentre.ry()) = (across - std::abs(across - view.hexSide) % 2) / 2.0;
        (isFlat ? firstCentre.ry() : firstCentre.rx()) *= isShiftedLine(topology, 0) ? 2 : 1;
    }
    const Point corner = Point{1, 1} - centreOf(topology, origin);
    objectsToPlane = QTransform::fromTranslate(corner.x, corner.y)
                         .scale(1 / unit.x, 1 / unit.y)
                         .translate(-firstCentre.x(), -firstCentre.y());
    objectsToScreen = isDiamond ? diamondsToScreen(view.tileWidth, view.tileHeight) : QTransform();
    screenToPlane = objectsToScreen.inverted() * objectsToPlane;
}

View viewToExport(const Level& level) {
    if (level.view.hasTileSize()) {
        return level.view;
    }
    const Topology topology = level.grid.topology;
    View view{usualTilePixels, usualTilePixels};
    if (!level.tilesets.empty()) {
        view = {level.tilesets.front().tileWidth, level.tilesets.front().tileHeight};
    }
    view.hexSide = !isHex(topology) ? 0 : (isFlatTop(topology) ? view.tileWidth : view.tileHeight) / 2;
    return view;
}

QTransform rotationOf(const Fields& object, const QTransform& objectsToScreen) {
    const QPointF pivot = objectsToScreen.map(QPointF(object.number("x"), object.number("y")));
    return QTransform::fromTranslate(pivot.x(), pivot.y())
        .rotate(object.number("rotation"))
        .translate(-pivot.x(), -pivot.y());
}

Shape outlineOnScreen(const Fields& object, const QTransform& objectsToScreen) {
    Shape shape = localOutline(object);
    shape.points = (objectsToScreen * rotationOf(object, objectsToScreen))
                       .map(shape.points.translated(object.number("x"), object.number("y")));
    return shape;
}

TileGeometry::TileGeometry(Fields tileset, Fields tile) : tileset_(std::move(tileset)), tile_(std::move(tile)) {
    const auto side = [&](const char* part, const char* image, const char* common) {
        return std::max(1.0, tile_.has("image") ? tile_.number(part, tile_.number(image, tileset_.number(common)))
                                                : tileset_.number(common));
    };
    size_ = {side("width", "imagewidth", "tilewidth"), side("height", "imageheight", "tileheight")};
}

QTransform TileGeometry::drawnInto(QRectF box, unsigned flips, bool isHex) const {
    QPointF scale(box.width() / size_.width(), box.height() / size_.height());
    if (tileset_.text("fillmode") == "preserve-aspect-fit") {
        scale = QPointF(1, 1) * std::min(scale.x(), scale.y());
    }
    const Fields offset = tileset_.child("tileoffset");
    QPointF middle = box.center() + QPointF(offset.number("x") * scale.x(), offset.number("y") * scale.y());
    const auto has = [&](Tile::Flip flip) { return (flips & flip) != 0; };
    const QTransform mirror = QTransform::fromScale(has(Tile::Horizontal) ? -1 : 1, has(Tile::Vertical) ? -1 : 1);
    QTransform turn = mirror;
    if (isHex) {
        turn = mirror * QTransform().rotate((has(Tile::Transposed) ? 60 : 0) + (has(Tile::Turned) ? 120 : 0));
    } else if (has(Tile::Transposed)) {
        turn = QTransform(0, 1, 1, 0, 0, 0) * mirror;
        middle += QPointF(1, 1) * (box.height() - box.width()) / 2; // It still stands on its bottom left corner.
    }
    return QTransform::fromTranslate(-size_.width() / 2, -size_.height() / 2) *
           QTransform::fromScale(scale.x(), scale.y()) * turn * QTransform::fromTranslate(middle.x(), middle.y());
}

QRectF TileGeometry::boxOnLayer(QRectF cell) const {
    return tileset_.text("tilerendersize") == "grid" ? cell
                                                     : QRectF(cell.bottomLeft() - QPointF(0, size_.height()), size_);
}

QRectF TileGeometry::boxAsObject(QPointF anchor, QSizeF size, bool isDiamond) const {
    const QString given = tileset_.object()["objectalignment"].toString();
    const QString alignment = !given.isEmpty() && given != "unspecified" ? given : isDiamond ? "bottom" : "bottomleft";
    const auto share = [&](const char* start, const char* end) {
        return alignment.contains(start) ? 0 : alignment.contains(end) ? 1 : 0.5;
    };
    size = size.isNull() ? size_ : size;
    return {anchor - QPointF(size.width() * share("left", "right"), size.height() * share("top", "bottom")), size};
}

std::vector<Shape> TileGeometry::collision(const QTransform& transform) const {
    const Fields grid = tileset_.child("grid");
    const double height = std::max(1.0, grid.number("height"));
    const bool isDiamond = grid.text("orientation") == "isometric";
    const QTransform toTile = isDiamond ? diamondsToScreen(grid.number("width"), height) *
                                              QTransform::fromTranslate(0, size_.height() - height)
                                        : QTransform();
    std::vector<Shape> shapes;
    for (const Fields& object : tile_.child("objectgroup").list("objects")) {
        if (const Shape shape = outlineOnScreen(object, toTile); !shape.points.empty()) {
            shapes.push_back({transform.map(shape.points), shape.isClosed});
        }
    }
    return shapes;
}

} // namespace navkiln::tiled
