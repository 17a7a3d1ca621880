#include "resources/painter/sketch.h"

#include <QPainterPath>

#include <cmath>

namespace navkiln::painter {
namespace {

QColor translucent(QRgb rgb, double opacity) {
    return {qRed(rgb), qGreen(rgb), qBlue(rgb), qRound(opacity * 255)};
}

QPen roundPen(const QColor& color, double width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

QRgb shade(QRgb color, double amount) {
    const QRgb target = amount > 0 ? 0xfffbd8 : 0x1c2433;
    const auto mixed = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(color), channel(target), std::abs(amount)));
    };
    return qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
}

void Sketch::use(QRgb color, double opacity, bool outlined) {
    painter_.setBrush(translucent(color, opacity));
    painter_.setPen(outlined ? roundPen(shade(color, -0.45), 0.8) : QPen(Qt::NoPen));
}

void Sketch::oval(QPointF centre, double rx, double ry, QRgb color) {
    use(color, 1, true);
    painter_.drawEllipse(centre, rx, ry);
}

void Sketch::box(const QRectF& rect, QRgb color, double radius) {
    use(color, 1, true);
    painter_.drawRoundedRect(rect, radius, radius);
}

void Sketch::shape(const QPolygonF& corners, QRgb color) {
    use(color, 1, true);
    painter_.drawPolygon(corners);
}

void Sketch::dab(QPointF centre, double rx, double ry, QRgb color, double opacity) {
    use(color, opacity, false);
    painter_.drawEllipse(centre, rx, ry);
}

void Sketch::facet(const QPolygonF& corners, QRgb color, double opacity) {
    use(color, opacity, false);
    painter_.drawPolygon(corners);
}

void Sketch::line(const QPolygonF& points, QRgb color, double width, double opacity) {
    painter_.setPen(roundPen(translucent(color, opacity), width));
    painter_.drawPolyline(points);
}

void Sketch::curve(QPointF from, QPointF towards, QPointF to, QRgb color, double width, double opacity) {
    QPainterPath path(from);
    path.quadTo(towards, to);
    painter_.strokePath(path, roundPen(translucent(color, opacity), width));
}

void Sketch::pole(QPointF from, QPointF to, QRgb color, double width) {
    line({from, to}, shade(color, -0.45), width + 1.2);
    line({from, to}, color, width);
}

} // namespace navkiln::painter
