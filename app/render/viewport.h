#pragma once

#include "core/grid/plane.h"
#include "core/level/level.h"

#include <QPolygonF>
#include <QRectF>

namespace navkiln {

/// Where a grid lies on a screen or in an image.
struct Viewport {
    static constexpr double minZoom = 1.0 / 32;
    static constexpr double maxZoom = 128;

    Topology topology = Topology::Square8;
    QPointF offset;   ///< The pixel of the plane's origin.
    double zoom = 32; ///< Pixels between the centres of neighbours.

    double squash = 1;      ///< The pixels of a unit down the screen, over those of one across it.
    bool isDiamond = false; ///< The plane is turned by 45°, with [0, 0] at the top.

    /// At a zoom of 1, with cells in the shape that the level's view gives them.
    static Viewport of(const Level& level);
    /// The whole level, centred in `area`. `pixelRatio` is device pixels to one of ours.
    static Viewport fitting(const Level& level, QRectF area, double pixelRatio = 1);

    /// The same shape of cells in another place.
    Viewport placed(QPointF origin, double scale) const { return {topology, origin, scale, squash, isDiamond}; }

    QPointF toScreen(Point point) const {
        const Point turned = isDiamond ? Point{point.x - point.y, point.x + point.y} : point;
        return offset + QPointF(turned.x, turned.y * squash) * zoom;
    }
    Point toPlane(QPointF pixel) const {
        const Point turned{(pixel.x() - offset.x()) / zoom, (pixel.y() - offset.y()) / zoom / squash};
        return isDiamond ? Point{turned.y + turned.x, turned.y - turned.x} * 0.5 : turned;
    }
    /// Where on screen a vector of the plane points, at length 1.
    QPointF heading(Point vector) const;
    QPointF centre(Cell cell) const { return toScreen(centreOf(topology, cell)); }
    Cell cellAt(QPointF pixel) const { return navkiln::cellAt(topology, toPlane(pixel)); }
    QSizeF cellSize() const {
        return QSizeF(cellExtent(topology).x, cellExtent(topology).y * squash) * (isDiamond ? 2 * zoom : zoom);
    }
    QPolygonF outline(Cell cell) const;

    /// The box around some cells.
    QRectF boxOf(CellRect cells) const;
    /// At least the cells that touch `area`, on the map or off it.
    CellRect cellsIn(QRectF area) const;

    /// Keeps what is under `anchor` in place. Cells that can show art get a whole number of device pixels.
    Viewport zoomedTo(double wanted, QPointF anchor, double pixelRatio = 1) const;
    /// The same view in device pixels, with cell borders on whole pixels.
    Viewport inDevicePixels(double pixelRatio) const;

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

} // namespace navkiln
