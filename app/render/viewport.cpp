#include "app/render/viewport.h"

#include <cmath>

namespace navkiln {
namespace {

double crispZoom(double zoom, double pixelRatio) {
    const double pixels = std::clamp(zoom, Viewport::minZoom, Viewport::maxZoom) * pixelRatio;
    return (pixels < 4 ? pixels : std::floor(pixels + 1e-6)) / pixelRatio;
}

} // namespace

Viewport Viewport::of(const Level& level) {
    const Topology topology = level.grid.topology;
    const Point unit = level.view.hasTileSize() ? pixelsInUnit(topology, level.view) : Point{1, 1};
    return {topology, {}, 1, std::clamp(unit.y / unit.x, 0.125, 8.0), level.view.isometric && !isHex(topology)};
}

Viewport Viewport::fitting(const Level& level, QRectF area, double pixelRatio) {
    const Viewport shape = of(level);
    const QRectF box = shape.boxOf(level.grid.bounds());
    const double zoom = crispZoom(std::min(area.width() / box.width(), area.height() / box.height()), pixelRatio);
    return shape.placed((area.center() - box.center() * zoom).toPoint(), zoom);
}

QPointF Viewport::heading(Point vector) const {
    const QPointF pixels = toScreen(vector) - offset;
    const Point way = normalised({pixels.x(), pixels.y()});
    return {way.x, way.y};
}

QPolygonF Viewport::outline(Cell cell) const {
    QPolygonF polygon;
    for (const Point corner : cellCorners(topology)) {
        polygon << toScreen(centreOf(topology, cell) + corner);
    }
    return polygon;
}

QRectF Viewport::boxOf(CellRect cells) const {
    const QSizeF size = cellSize();
    QRectF box;
    // On hexes, the line next to an outer one may stick out further.
    for (const int y : {cells.top, std::min(cells.top + 1, cells.bottom - 1), cells.bottom - 1}) {
        for (const int x : {cells.left, std::min(cells.left + 1, cells.right - 1), cells.right - 1}) {
            box |= QRectF(centre({x, y}) - QPointF(size.width(), size.height()) / 2, size);
        }
    }
    return box;
}

CellRect Viewport::cellsIn(QRectF area) const {
    return CellRect::spanning(cellAt(area.topLeft()), cellAt(area.bottomRight()))
        .united(CellRect::spanning(cellAt(area.topRight()), cellAt(area.bottomLeft())))
        .grown(isHex(topology) ? 2 : 0);
}

Viewport Viewport::zoomedTo(double wanted, QPointF anchor, double pixelRatio) const {
    const double crisp = crispZoom(wanted, pixelRatio);
    return placed(anchor - (anchor - offset) * (crisp / zoom), crisp);
}

Viewport Viewport::inDevicePixels(double pixelRatio) const {
    return placed((offset * pixelRatio).toPoint(), zoom * pixelRatio);
}

} // namespace navkiln
