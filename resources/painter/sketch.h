#pragma once

#include <QImage>
#include <QPainter>

namespace navkiln::painter {

/// Soft, outlined shapes, in units of which a cell has 32. Light comes from the top left.
class Sketch {
public:
    explicit Sketch(QPainter& painter) : painter_(painter) {}

    /// Shapes with an outline, a darker shade of their colour.
    void oval(QPointF centre, double rx, double ry, QRgb color);
    void box(const QRectF& rect, QRgb color, double radius = 0.6);
    void shape(const QPolygonF& corners, QRgb color);

    /// Shapes without one.
    void dab(QPointF centre, double rx, double ry, QRgb color, double opacity = 1);
    void facet(const QPolygonF& corners, QRgb color, double opacity = 1);
    void line(const QPolygonF& points, QRgb color, double width, double opacity = 1);
    void curve(QPointF from, QPointF towards, QPointF to, QRgb color, double width, double opacity = 1);

    void shadow(QPointF centre, double rx, double ry) { dab(centre, rx, ry, 0x1f3a2c, 0.24); }
    /// A line with an outline.
    void pole(QPointF from, QPointF to, QRgb color, double width);

    /// Runs `draw` with the origin moved and the units scaled.
    template <typename Draw>
    void at(QPointF origin, double scale, Draw draw) {
        painter_.save();
        painter_.translate(origin);
        painter_.scale(scale, scale);
        draw();
        painter_.restore();
    }

private:
    void use(QRgb color, double opacity, bool outlined);

    QPainter& painter_;
};

/// Lighter and warmer above 0, darker and cooler below; from -1 to 1.
QRgb shade(QRgb color, double amount);

} // namespace navkiln::painter
