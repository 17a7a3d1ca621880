#include "app/render/shapes.h"

#include "app/render/colors.h"
#include "core/level/edits/figures.h"

namespace navkiln {
namespace {

QPen roundPen(QRgb color, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {QColor::fromRgba(color), width, style, Qt::RoundCap, Qt::RoundJoin};
}

void strokeWithEdge(QPainter& painter, const QPolygonF& line, QRgb color, double width, Qt::PenStyle style) {
    painter.setPen(roundPen(withAlpha(ink::outline, style == Qt::SolidLine ? 200 : 120), width + 2));
    painter.drawPolyline(line);
    painter.setPen(roundPen(color, width, style));
    painter.drawPolyline(line);
}

bool areNeighbours(Topology topology, Cell a, Cell b) {
    return isHex(topology) ? hexDistance(topology, a, b) <= 1 : std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1;
}

void drawSmoothWalk(QPainter& painter, const Viewport& view, std::span<const Cell> cells, QRgb color, double width,
                    std::span<const std::uint32_t> waypoints) {
    QPolygonF line;
    for (std::size_t index = 0; index < waypoints.size(); ++index) {
        const std::uint32_t step = waypoints[index];
        if (index > 0 && !areNeighbours(view.topology, cells[step - 1], cells[step])) {
            strokeWithEdge(painter, QPolygonF({line.back(), view.centre(cells[step])}), color, width, Qt::DotLine);
            strokeWithEdge(painter, std::exchange(line, {}), color, width, Qt::SolidLine);
        }
        line << view.centre(cells[step]);
    }
    strokeWithEdge(painter, line, color, width, Qt::SolidLine);
}

/// One row of cells for each row of pixels, and no run less than a pixel.
void tintFromAfar(QPainter& painter, const Viewport& view, const CellSet& cells, QColor tint) {
    const int rowsInPixel = cells.runs().size() < 64 ? 1 : std::max(1, static_cast<int>(1 / view.zoom));
    const QPointF half = QPointF(isFlatTop(view.topology) ? hexPitch : 1,
                                 isHex(view.topology) && !isFlatTop(view.topology) ? hexPitch : 1) *
                         view.zoom / 2;
    for (const CellRun& run : cells.runs()) {
        if (run.y % rowsInPixel == 0) {
            const QPoint first = (view.centre({run.left, run.y}) - half).toPoint();
            const QPoint last = QPointF(view.centre({run.right - 1, run.y}).x() + half.x(),
                                        view.centre({run.left, run.y}).y() + half.y())
                                    .toPoint();
            painter.fillRect(QRect(first, QSize(last.x() - first.x(), last.y() - first.y()).expandedTo({1, 1})), tint);
        }
    }
}

} // namespace

QRectF paintedArea(const QPainter& painter) {
    return painter.hasClipping() ? painter.clipBoundingRect() : QRectF(painter.window());
}

void drawPolyline(QPainter& painter, const Viewport& view, std::span<const Point> points, QRgb color, double width) {
    QPolygonF line;
    for (const Point& point : points) {
        const QPointF pixel = view.toScreen(point);
        if (line.isEmpty() || &point == &points.back() || (pixel - line.back()).manhattanLength() >= 8) {
            line << pixel;
        }
    }
    // One long outline takes far longer to fill than its short parts.
    constexpr qsizetype partLength = 8;
    for (const QPen& pen : {roundPen(withAlpha(ink::outline, 200), width + 2), roundPen(color, width)}) {
        painter.setPen(pen);
        for (qsizetype first = 0; first + 1 < line.size(); first += partLength) {
            painter.drawPolyline(&line[first], static_cast<int>(std::min(partLength + 1, line.size() - first)));
        }
    }
}

void drawWalk(QPainter& painter, const Viewport& view, std::span<const Cell> cells, QRgb color, double width,
              std::span<const std::uint32_t> waypoints) {
    if (!waypoints.empty()) {
        return drawSmoothWalk(painter, view, cells, color, width, waypoints);
    }
    const QRectF area = paintedArea(painter).adjusted(-view.zoom - 8, -view.zoom - 8, view.zoom + 8, view.zoom + 8);
    QPolygonF line;
    const auto flush = [&] {
        if (line.size() > 1) {
            strokeWithEdge(painter, line, color, width, Qt::SolidLine);
        }
        line.clear();
    };
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const QPointF point = view.centre(cells[index]);
        if (index > 0 && !areNeighbours(view.topology, cells[index - 1], cells[index])) {
            flush();
            strokeWithEdge(painter, QPolygonF({view.centre(cells[index - 1]), point}), color, width, Qt::DotLine);
        }
        if (!area.contains(point)) {
            flush();
            continue;
        }
        // Corners closer than a few pixels, and points along a straight stretch, add cost and nothing to see.
        const bool isLast = index + 1 == cells.size();
        const bool isStraight =
            !isLast && index > 0 &&
            (view.centre(cells[index + 1]) - point * 2 + view.centre(cells[index - 1])).manhattanLength() < 1e-6 &&
            area.contains(view.centre(cells[index + 1]));
        if (line.isEmpty() || isLast || (!isStraight && (point - line.back()).manhattanLength() >= 4)) {
            line << point;
        }
    }
    flush();
}

QPolygonF arrowHead(QLineF line, double width) {
    const double length = std::min(width * 2.5 + 3, line.length() * 0.7);
    const QPointF back = (line.p1() - line.p2()) / line.length() * length;
    const QPointF side(back.y() * 0.55, -back.x() * 0.55);
    return QPolygonF({line.p2(), line.p2() + back + side, line.p2() + back - side});
}

void drawArrow(QPainter& painter, QLineF line, QRgb color, double width, Qt::PenStyle style) {
    if (line.length() < 1) {
        return;
    }
    const QPolygonF head = arrowHead(line, width);
    strokeWithEdge(painter, QPolygonF({line.p1(), (head[1] + head[2]) / 2}), color, width, style);
    painter.setPen(roundPen(ink::outline, 1));
    painter.setBrush(QColor(color));
    painter.drawPolygon(head);
}

QRectF tagBox(const QPainter& painter, QPointF topCentre, const QString& text) {
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text) + QSizeF(10, 2);
    return {QPointF(topCentre.x() - size.width() / 2, topCentre.y()).toPoint(), size};
}

void drawTag(QPainter& painter, QPointF topCentre, const QString& text, QRgb color) {
    const QRectF box = tagBox(painter, topCentre, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(withAlpha(ink::outline, 205)));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(QColor(color));
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void drawSizeTag(QPainter& painter, const Viewport& view, CellRect box) {
    const QRectF seen = view.boxOf(box).intersected(paintedArea(painter).adjusted(0, 0, 0, -28));
    if (!box.empty() && !seen.isEmpty()) {
        drawTag(painter, {seen.center().x(), seen.bottom() + 5}, QString("%1 × %2").arg(box.width()).arg(box.height()));
    }
}

QPainterPath areaOf(const Viewport& view, const CellSet& cells) {
    constexpr std::size_t mostHexes = 2000;
    QPainterPath area;
    area.setFillRule(Qt::WindingFill);
    if (isHex(view.topology) && cells.size() <= mostHexes) {
        cells.forEach([&](Cell cell) { area.addPolygon(view.outline(cell)); });
        return area;
    }
    for (const CellRun& run : cells.runs()) {
        if (!view.isDiamond) {
            area.addRect(view.boxOf({run.left, run.y, run.right, run.y + 1}));
            continue;
        }
        const QPolygonF first = view.outline({run.left, run.y});
        const QPolygonF last = view.outline({run.right - 1, run.y});
        area.addPolygon(QPolygonF({last[0], last[1], first[2], first[3]}));
    }
    return area;
}

void drawCellSet(QPainter& painter, const Viewport& view, const CellSet& cells, QRgb fill, QRgb edge,
                 Qt::PenStyle style) {
    constexpr double smallestOutlined = 6;
    const CellSet shown = cells.clipped(view.cellsIn(paintedArea(painter)).grown(1));
    if (view.zoom < smallestOutlined && !view.isDiamond) {
        tintFromAfar(painter, view, shown, QColor::fromRgba(withAlpha(edge, 110)));
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(areaOf(view, shown), QColor::fromRgba(fill));
    const std::vector<Point> corners = cellCorners(view.topology);
    QList<QLineF> border;
    rimOf(view.topology, shown).forEach([&](Cell cell) {
        const Point centre = centreOf(view.topology, cell);
        for (std::size_t side = 0; side < corners.size(); ++side) {
            if (!cells.contains(neighbour(view.topology, cell, static_cast<int>(side)))) {
                border << QLineF(view.toScreen(centre + corners[side]),
                                 view.toScreen(centre + corners[(side + 1) % corners.size()]));
            }
        }
    });
    painter.setRenderHint(QPainter::Antialiasing, isHex(view.topology));
    painter.setPen(QPen(QColor::fromRgba(withAlpha(ink::outline, 190)), 3, style == Qt::SolidLine ? style : Qt::NoPen,
                        Qt::FlatCap));
    painter.drawLines(border);
    painter.setPen(QPen(QColor::fromRgba(edge), isHex(view.topology) || style != Qt::SolidLine ? 1.5 : 1, style));
    painter.drawLines(border);
    painter.restore();
}

} // namespace navkiln
