#include "app/render/painters/search_painter.h"

#include "app/render/colors.h"
#include "app/render/shapes.h"
#include "app/render/text.h"

#include <QPainter>

namespace navkiln {
namespace {

constexpr double smallestWithParent = 20;
constexpr double smallestWithFigures = 52;

void writeFigures(QPainter& painter, QPointF centre, double zoom, const SearchReplay::Node& node) {
    const auto figure = [](const char* name, double value) { return name + numberText(value, value < 1000 ? 1 : 0); };
    const QRectF box(centre - QPointF(0.37, 0.37) * zoom, QSizeF(0.74, 0.74) * zoom);
    painter.fillRect(box, QColor::fromRgba(withAlpha(ink::outline, 175)));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                     figure("f ", node.f) + figure("\ng ", node.g) + figure("\nh ", node.h));
}

} // namespace

void drawSearchNodes(QPainter& painter, const Viewport& view, const SearchReplay& replay) {
    if (view.zoom < smallestWithParent) {
        return;
    }
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(static_cast<int>(std::min(view.zoom / 5.2, 16.0)));
    painter.setFont(font);
    painter.setPen(Qt::white);
    const bool withFigures = view.zoom >= smallestWithFigures;
    QList<QLineF> stems;
    QList<QPointF> heads;
    CellSet(view.cellsIn(paintedArea(painter))).forEach([&](Cell cell) {
        if (const auto node = replay.nodeAt(cell)) {
            const QPointF centre = view.centre(cell);
            const Point way = normalised(centreOf(view.topology, node->parent) - centreOf(view.topology, cell));
            const QPointF back = view.heading(way) * view.zoom;
            const double edge = withFigures ? 0.37 / std::max({std::abs(way.x), std::abs(way.y), 0.5}) : 0;
            heads << centre + back * edge;
            stems << QLineF(heads.back(), centre + back * (withFigures ? 0.24 + edge : 0.42));
            if (withFigures) {
                writeFigures(painter, centre, view.zoom, *node);
            }
        }
    });
    const QColor pale = QColor::fromRgba(withAlpha(ink::white, 215));
    painter.setPen(QPen(pale, 1));
    painter.drawLines(stems);
    painter.setPen(QPen(pale, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(heads);
    painter.restore();
}

} // namespace navkiln
