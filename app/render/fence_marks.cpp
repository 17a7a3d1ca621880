#include "app/render/fence_marks.h"

#include "app/render/colors.h"
#include "core/level/edits/fence_figures.h"

#include <QtMath>

namespace navkiln {
namespace {

constexpr double smallestFenceLine = 3; ///< Of a cell, in pixels. Below it a fence is a dot.
constexpr double smallestFenceArrow = 9;
constexpr QRgb fenceEdge = withAlpha(ink::outline, 230);

QRgb fenceColor(Bar bar) {
    return bar == Bar::Both ? 0xFFFFF6E2 : 0xFFFFD21F;
}

QLineF lineOfSide(const Viewport& view, const Fence& fence) {
    const auto [from, to] = endsOfSide(view.topology, fence);
    return {view.toScreen(from), view.toScreen(to)};
}

/// All edges are drawn before any core, so that fences join.
void paintFence(QPainter& painter, const Viewport& view, const Fence& fence, bool isEdge) {
    const double core = std::clamp(view.zoom / 12, 1.3, 4.0);
    const double edge = isEdge ? std::clamp(view.zoom / 10, 1.6, 2.6) : 0;
    const QColor color = QColor::fromRgba(isEdge ? fenceEdge : fenceColor(fence.bar));
    const QLineF line = lineOfSide(view, fence);
    painter.setPen(QPen(color, core + edge, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line);
    if (fence.bar != Bar::Both && view.zoom >= smallestFenceArrow) {
        const double size = std::clamp(view.zoom * 0.26, 3.5, 13.0);
        const QPointF ahead =
            view.heading(sideNormal(view.topology, fence.side)) * (fence.bar == Bar::Entering ? size : -size);
        const QPointF aside = (line.p2() - line.p1()) * std::min(0.4, 0.8 * size / line.length());
        painter.setPen(isEdge ? QPen(color, edge, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin) : QPen(Qt::NoPen));
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({line.center() - aside, line.center() + ahead, line.center() + aside}));
    }
}

void drawFenceDots(const Sprite::Surface& surface, const Viewport& view, const Level& level) {
    const QRect area = surface.clip.adjusted(-2, -2, 2, 2);
    std::vector<Bar> dots(static_cast<std::size_t>(area.width()) * area.height());
    std::vector<QPoint> marked;
    const auto dotAt = [&](QPoint pixel) -> Bar& {
        return dots[static_cast<std::size_t>(pixel.y() - area.top()) * area.width() + pixel.x() - area.left()];
    };
    level.fences.forEach(level.grid, view.cellsIn(area).grown(1), [&](const Fence& fence) {
        const QLineF line = lineOfSide(view, fence);
        for (const double along : {0.2, 0.5, 0.8}) {
            const QPoint pixel(qFloor(line.pointAt(along).x()), qFloor(line.pointAt(along).y()));
            if (area.contains(pixel) && std::exchange(dotAt(pixel), fence.bar) == Bar::Nothing) {
                marked.push_back(pixel);
            }
        }
    });
    const auto put = [&](QPoint pixel, QRgb color) {
        if (surface.clip.contains(pixel)) {
            surface.row(pixel.y())[pixel.x()] = color;
        }
    };
    for (const QPoint pixel : marked) {
        for (const QPoint step : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
            put(pixel + step, ink::outline);
        }
    }
    for (const QPoint pixel : marked) {
        put(pixel, fenceColor(dotAt(pixel)));
    }
}

} // namespace

void drawFences(const Sprite::Surface& surface, const Viewport& view, const Level& level) {
    if (level.fences.empty()) {
        return;
    }
    if (view.zoom < smallestFenceLine) {
        return drawFenceDots(surface, view, level);
    }
    const std::vector<Fence> fences = level.fences.list(level.grid, view.cellsIn(surface.clip).grown(2));
    const double margin = 2 * std::clamp(view.zoom * 0.3, 4.0, 16.0);
    for (const bool isEdge : {true, false}) {
        std::array<std::optional<Sprite>, 24> sprites; // By side and bar.
        for (const Fence& fence : fences) {
            std::optional<Sprite>& sprite = sprites.at(4 * fence.side + static_cast<int>(fence.bar));
            if (!sprite) {
                sprite = paintedSprite(view.cellSize() + QSizeF(margin, margin), [&](QPainter& painter) {
                    painter.translate(-view.centre({}));
                    paintFence(painter, view, {{}, fence.side, fence.bar}, isEdge);
                });
            }
            sprite->drawCentred(surface, view.centre(fence.cell));
        }
    }
}

void drawFences(QPainter& painter, const Viewport& view, std::span<const Fence> fences) {
    for (const bool isEdge : {true, false}) {
        for (const Fence& fence : fences) {
            paintFence(painter, view, fence, isEdge);
        }
    }
}

void drawSides(QPainter& painter, const Viewport& view, std::span<const Fence> sides, QRgb color) {
    painter.setPen(QPen(QColor::fromRgba(withAlpha(color, 200)), std::clamp(view.zoom / 3.5, 5.0, 14.0), Qt::SolidLine,
                        Qt::FlatCap));
    for (const Fence& side : sides) {
        painter.drawLine(lineOfSide(view, side));
    }
}

} // namespace navkiln
