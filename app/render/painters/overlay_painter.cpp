#include "app/render/painters/overlay_painter.h"

#include "app/render/colors.h"
#include "app/render/shapes.h"

namespace navkiln {
namespace {

/// Below this zoom, lines would hide the map.
constexpr double smallestWithLines = 2;

void drawNetwork(QPainter& painter, const Viewport& view, const Overlay& overlay) {
    const CellRect cells = view.cellsIn(paintedArea(painter)).grown(1);
    const Point least = centreOf(view.topology, cells.topLeft()) - Point{1, 1};
    const Point most = centreOf(view.topology, {cells.right, cells.bottom}) + Point{1, 1};
    QList<QLineF> lines;
    for (const auto& [a, b] : overlay.lines) {
        if (std::max(a.x, b.x) >= least.x && std::min(a.x, b.x) <= most.x && std::max(a.y, b.y) >= least.y &&
            std::min(a.y, b.y) <= most.y) {
            lines << QLineF(view.toScreen(a), view.toScreen(b));
        }
    }
    QList<QPointF> dots;
    for (const Cell cell : overlay.dots) {
        if (cells.contains(cell)) {
            dots << view.centre(cell);
        }
    }
    painter.save();
    if (view.zoom >= 10) { // Wide lines are slow to draw, and only here are there few.
        painter.setPen(QPen(QColor::fromRgba(withAlpha(ink::outline, 150)), 3));
        painter.drawLines(lines);
    }
    painter.setPen(QPen(QColor::fromRgba(withAlpha(ink::white, 220)), 1));
    painter.drawLines(lines);
    const double width = std::clamp(view.zoom * 0.35, 2.0, 10.0);
    for (const auto& [color, edge] : {std::pair(ink::outline, 2), std::pair(ink::yellow, 0)}) {
        painter.setPen(
            QPen(QColor(color), width + edge, Qt::SolidLine, view.zoom >= 10 ? Qt::RoundCap : Qt::SquareCap));
        painter.drawPoints(dots);
    }
    painter.restore();
}

void drawOutlineTags(QPainter& painter, const Viewport& view, const Overlay::Outline& outline) {
    if (view.zoom >= 12) { // Each cell has room for the letter.
        painter.setPen(QColor(ink::outline));
        for (const Cell cell : outline.cells) {
            painter.drawText(view.boxOf(CellRect::spanning(cell, cell)), Qt::AlignCenter | Qt::TextDontClip,
                             outline.tag);
        }
        return;
    }
    std::vector<CellRect> runs;
    for (const Cell cell : outline.cells) {
        const auto run = std::ranges::find_if(runs, [&](CellRect box) { return box.grown(1).contains(cell); });
        CellRect& box = run != runs.end() ? *run : runs.emplace_back();
        box = box.united(CellRect::spanning(cell, cell));
    }
    for (const CellRect run : runs) {
        const QRectF box = view.boxOf(run);
        drawTag(painter, {box.center().x(), box.bottom() + 2}, outline.tag, outline.color);
    }
}

} // namespace

void drawOverlayMarks(QPainter& painter, const Viewport& view, const Overlay& overlay) {
    if (view.zoom >= smallestWithLines) {
        drawNetwork(painter, view, overlay);
    }
    const QRectF area = paintedArea(painter);
    for (const Move& step : overlay.steps) {
        const QLineF line(view.centre(step.from), view.centre(step.to));
        if (line.length() >= 8 && area.intersects(view.boxOf(CellRect::spanning(step.from, step.to)))) {
            drawArrow(painter, {line.p1(), line.pointAt(0.85)}, overlay.stepColor,
                      std::clamp(view.zoom / 12, 1.2, 3.0));
        }
    }
    drawWalk(painter, view, overlay.walk, ink::white);
    for (const Overlay::Outline& outline : overlay.outlines) {
        drawCellSet(painter, view, CellSet(outline.cells), outline.color, ink::outline);
    }
    for (const Overlay::Outline& outline : overlay.outlines) {
        drawOutlineTags(painter, view, outline);
    }
}

} // namespace navkiln
