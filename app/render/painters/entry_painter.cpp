#include "app/render/painters/entry_painter.h"

#include "app/render/colors.h"
#include "app/render/shapes.h"

#include <QPainterPath>

namespace navkiln {
namespace {

constexpr double smallestNamedCell = 9;
constexpr std::size_t mostNames = 200;
constexpr int widestName = 160;

/// Within a circle of radius 1, so that kinds differ in shape as well as in colour.
QPainterPath markerSymbol(MarkerKind kind) {
    QPainterPath symbol;
    symbol.setFillRule(Qt::WindingFill);
    switch (kind) {
    case MarkerKind::Point:
        symbol.addEllipse(QPointF(), 0.34, 0.34);
        break;
    case MarkerKind::Spawn:
        symbol.addPolygon(QPolygonF({{-0.32, -0.52}, {0.58, 0}, {-0.32, 0.52}}));
        break;
    case MarkerKind::Goal:
        symbol.addPolygon(QPolygonF({{-0.42, -0.58}, {0.62, -0.22}, {-0.2, 0.12}, {-0.2, 0.62}, {-0.42, 0.62}}));
        break;
    case MarkerKind::Key:
        symbol.addEllipse(QPointF(-0.34, 0), 0.32, 0.32);
        symbol.addPolygon(
            QPolygonF({{-0.1, -0.11}, {0.68, -0.11}, {0.68, 0.36}, {0.42, 0.36}, {0.42, 0.11}, {-0.1, 0.11}}));
        break;
    }
    return symbol;
}

void drawLink(QPainter& painter, const Viewport& view, const Link& link) {
    const QLineF line(view.centre(link.from), view.centre(link.to));
    const double width = std::clamp(view.zoom / 8, 2.0, 4.0);
    if (link.twoWay) {
        drawArrow(painter, {line.center(), line.p1()}, ink::pink, width, Qt::DashLine);
        drawArrow(painter, {line.center(), line.p2()}, ink::pink, width, Qt::DashLine);
    } else {
        drawArrow(painter, line, ink::pink, width, Qt::DashLine);
        painter.drawEllipse(line.p1(), width * 1.6, width * 1.6);
    }
}

/// Writes names, leaving out one that would cover another.
class NameTags {
public:
    explicit NameTags(QPainter& painter) : painter_(painter) {}

    void add(QPointF topCentre, const std::string& name, QRgb color) {
        if (taken_.size() >= mostNames || !QRectF(painter_.window()).contains(topCentre)) {
            return;
        }
        const QString text =
            painter_.fontMetrics().elidedText(QString::fromStdString(name), Qt::ElideRight, widestName);
        const double half = tagBox(painter_, topCentre, text).width() / 2;
        topCentre.setX(std::max(half, std::min(topCentre.x(), painter_.window().width() - half)));
        const QRectF box = tagBox(painter_, topCentre, text);
        if (std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(box); })) {
            taken_.push_back(box);
            drawTag(painter_, topCentre, text, color);
        }
    }

private:
    QPainter& painter_;
    std::vector<QRectF> taken_;
};

} // namespace

double markerRadius(const Viewport& view) {
    return std::clamp(view.zoom * 0.45, 7.0, 20.0);
}

void drawMarkerBadge(QPainter& painter, QPointF centre, double radius, MarkerKind kind) {
    painter.setPen(QPen(QColor(ink::outline), 1.5));
    painter.setBrush(QColor(markerColor(kind)));
    painter.drawEllipse(centre, radius, radius);
    const QTransform toBadge = QTransform::fromTranslate(centre.x(), centre.y()).scale(radius, radius);
    painter.fillPath(toBadge.map(markerSymbol(kind)), QColor(kind == MarkerKind::Goal ? ink::white : ink::outline));
}

void drawEntries(QPainter& painter, const Viewport& view, const Level& level) {
    const double radius = markerRadius(view);
    const QRectF area = paintedArea(painter).adjusted(-radius, -radius, radius, radius);
    for (const Door& door : level.doors) {
        drawCellSet(painter, view, CellSet(door.cells), withAlpha(ink::orange, 120), ink::orange);
    }
    for (const Link& link : level.links) {
        if (area.intersects(view.boxOf(CellRect::spanning(link.from, link.to)))) {
            drawLink(painter, view, link);
        }
    }
    for (const Marker& marker : level.markers) {
        if (area.contains(view.centre(marker.at))) {
            drawMarkerBadge(painter, view.centre(marker.at), radius, marker.kind);
        }
    }
    if (view.zoom < smallestNamedCell) {
        return;
    }
    NameTags names(painter);
    const QPointF below(0, radius + 2);
    for (const Marker& marker : level.markers) {
        names.add(view.centre(marker.at) + below, marker.name, ink::white);
    }
    for (const Door& door : level.doors) {
        if (!door.cells.empty()) {
            names.add(view.centre(door.cells.back()) + below, door.name, 0xFFFFCF70);
        }
    }
    for (const Link& link : level.links) {
        names.add((view.centre(link.from) + view.centre(link.to)) / 2 + QPointF(0, 6), link.name, 0xFFF2B8DA);
    }
}

void drawShutDoors(QPainter& painter, const Viewport& view, const Level& level, std::span<const std::string> names) {
    for (const std::string& name : names) {
        if (const Door* door = findNamed(level.doors, name)) {
            drawCellSet(painter, view, CellSet(door->cells), ink::outline, ink::orange);
        }
    }
}

} // namespace navkiln
