#include "app/render/cell_marks.h"

#include "app/render/colors.h"
#include "core/text/numbers.h"

#include <QPainter>
#include <QtMath>

namespace navkiln {
namespace {

constexpr double smallestGrid = 8;
constexpr double arrowSpacing = 12;

Sprite arrowSprite(const Viewport& view, int direction, double side) {
    const QPointF way = view.centre(neighbour(view.topology, {}, direction)) - view.centre({});
    return paintedSprite({side, side}, [&](QPainter& painter) {
        painter.rotate(qRadiansToDegrees(std::atan2(way.y(), way.x())));
        painter.scale(side, side);
        const QList<QLineF> strokes{{-0.32, 0, 0.32, 0}, {0.08, -0.2, 0.32, 0}, {0.08, 0.2, 0.32, 0}};
        for (const auto& [color, width] : {std::pair(withAlpha(ink::white, 130), 0.22), std::pair(ink::outline, 0.1)}) {
            painter.setPen(QPen(QColor::fromRgba(color), width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines(strokes);
        }
    });
}

void drawSquareGrid(const Sprite::Surface& surface, const Viewport& view, CellRect cells, QRgb line) {
    const auto darken = [&](QRect rect) {
        rect &= surface.clip;
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            for (QRgb& pixel : std::span(surface.row(y) + rect.left(), rect.width())) {
                pixel = pixelOver(line, pixel);
            }
        }
    };
    const QRect box = view.boxOf(cells).toRect();
    for (int step = 0; step < std::max(cells.width(), cells.height()); ++step) {
        const QPoint corner = view.toScreen({0.0 + cells.left + step, 0.0 + cells.top + step}).toPoint();
        darken(QRect(corner.x(), box.top(), 1, box.height()) & box);
        darken(QRect(box.left(), corner.y(), box.width(), 1) & box);
    }
}

} // namespace

void drawGridLines(const Sprite::Surface& surface, const Viewport& view, const GridShape& grid) {
    const CellRect cells = view.cellsIn(surface.clip).intersected(grid.bounds());
    if (view.zoom < smallestGrid || cells.empty()) {
        return;
    }
    const QRgb line = withAlpha(0, static_cast<int>(std::min(60.0, 16 + view.zoom * 1.5)));
    if (!isHex(grid.topology) && !view.isDiamond) {
        drawSquareGrid(surface, view, cells, line);
        return;
    }
    // Each cell draws half of its sides, and its neighbours the rest.
    const Sprite sides = paintedSprite(view.cellSize() + QSizeF(2, 2), [&](QPainter& painter) {
        painter.setPen(QPen(QColor::fromRgba(line), 1.2));
        painter.drawPolyline(view.outline({}).translated(-view.centre({})).first(sideCount(view.topology) / 2 + 1));
    });
    forEachCell(cells, [&](Cell cell) { sides.drawCentred(surface, view.centre(cell)); });
}

void drawArrows(const Sprite::Surface& surface, const Viewport& view, const Overlay& overlay) {
    const int stride = view.zoom >= arrowSpacing ? 1 : qCeil(arrowSpacing * 1.5 / view.zoom);
    const double side = std::clamp(view.zoom * 0.85, arrowSpacing + 1, 40.0);
    std::vector<Sprite> sprites;
    sprites.reserve(squareDirections.size());
    for (int direction = 0; direction < directionCount(view.topology); ++direction) {
        sprites.push_back(arrowSprite(view, direction, side));
    }
    const CellRect cells = view.cellsIn(surface.clip).grown(stride).intersected(overlay.grid.bounds());
    const auto first = [stride](int from) { return from / stride * stride + stride / 2; };
    for (int y = first(cells.top); y < cells.bottom; y += stride) {
        for (int x = first(cells.left); x < cells.right; x += stride) {
            if (const std::uint8_t arrow = overlay.arrows[overlay.grid.offsetOf({x, y})]; arrow < sprites.size()) {
                sprites[arrow].drawCentred(surface, view.centre({x, y}));
            }
        }
    }
}

Sprite costLabel(double cost, double zoom) {
    const QString text = QString::fromStdString(roundedText(cost, cost < 10 ? 2 : cost < 100 ? 1 : 0));
    return paintedSprite({zoom, zoom}, [&](QPainter& painter) {
        QFont font = painter.font();
        font.setPixelSize(static_cast<int>(std::min(zoom * (text.size() > 3 ? 0.36 : 0.44), 12 + zoom / 8)));
        painter.setFont(font);
        painter.setPen(QColor(qGray(costColor(cost)) > 130 ? 0xFF3A3F48 : ink::white));
        painter.drawText(QRectF(-zoom / 2, -zoom / 2, zoom, zoom), Qt::AlignCenter, text);
    });
}

} // namespace navkiln
