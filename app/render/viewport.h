#pragma once

#include "core/grid/plane.h"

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

    /// The whole grid, centred in `area`. `pixelRatio` is device pixels to one of ours.
    static Viewport fitting(const GridShape& grid, QRectF area, double pixelRatio = 1);

    QPointF toScreen(Point point) const { return offset + QPointF(point.x, point.y) * zoom; }
    Point toPlane(QPointF pixel) const { return {(pixel.x() - offset.x()) / zoom, (pixel.y() - offset.y()) / zoom}; }
    QPointF centre(Cell cell) const { return toScreen(centreOf(topology, cell)); }
    Cell cellAt(QPointF pixel) const { return navkiln::cellAt(topology, toPlane(pixel)); }
    QSizeF cellSize() const { return QSizeF(cellExtent(topology).x, cellExtent(topology).y) * zoom; }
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
