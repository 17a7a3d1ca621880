#include "resources/painter/buildings.h"

#include "resources/painter/nature.h"
#include "resources/painter/texture.h"

#include <cmath>

namespace navkiln::painter {
namespace {

/// Staggered rows of tiles or stones, each in a tone of its own.
void drawCourses(Sketch& sketch, const QRectF& area, QRgb color, QSizeF piece) {
    const int rows = qRound(area.height() / piece.height());
    const double height = area.height() / rows;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; (column - 0.5) * piece.width() < area.width(); ++column) {
            const QRectF whole(area.left() + (column - 0.5 * (row % 2)) * piece.width(), area.top() + row * height,
                               piece.width(), height);
            const QRectF face = whole.adjusted(0.25, 0, -0.25, -0.8).intersected(area);
            sketch.facet(face, shade(color, 0.03 + 0.13 * chance(row, column)));
        }
    }
}

void drawWindow(Sketch& sketch, QPointF centre) {
    sketch.box({centre - QPointF(3, 3), QSizeF(6, 6)}, 0x7fa9c4);
    sketch.line({centre - QPointF(0, 2.5), centre + QPointF(0, 2.5)}, plaster, 0.7);
    sketch.line({centre - QPointF(2.5, 0), centre + QPointF(2.5, 0)}, plaster, 0.7);
}

void drawWaterWheel(Sketch& sketch, QPointF hub) {
    sketch.shadow(hub + QPointF(1, 19), 19, 5);
    sketch.oval(hub, 19, 19, timber);
    sketch.oval(hub, 15, 15, 0x55606a);
    for (int spoke = 0; spoke < 12; ++spoke) {
        const QPointF out(std::cos(spoke * std::numbers::pi / 6), std::sin(spoke * std::numbers::pi / 6));
        sketch.pole(hub + out * (spoke % 2 == 0 ? 0 : 16), hub + out * 21.5, 0xc79c66, 2);
    }
    sketch.oval(hub, 3.5, 3.5, 0x84603f);
}

} // namespace

void drawHouse(Sketch& sketch, const QRectF& bounds, QRgb roof, QRgb walls) {
    const double storey = bounds.height() > 70 ? 26 : 19;
    const QRectF front(bounds.left() + 5, bounds.bottom() - 4 - storey, bounds.width() - 11, storey);
    const QRectF top(QPointF(bounds.left() + 2, bounds.top() + 4), QPointF(bounds.right() - 3, front.top() + 1));
    sketch.facet(QRectF(bounds.topLeft() + QPointF(8, 10), bounds.bottomRight() - QPointF(0, 1)), 0x1f3a2c, 0.24);
    sketch.box(front, walls);
    sketch.box({front.left(), front.bottom() - 3, front.width(), 3}, masonry);
    const int bays = front.width() > 70 ? 5 : 3;
    for (int bay = 0; bay < bays; ++bay) {
        const double x = front.left() + (bay + 0.5) * front.width() / bays;
        if (bay == bays / 2) {
            sketch.box({x - 4.5, front.bottom() - 13.5, 9, 13.5}, 0x84603f, 1.5);
            sketch.dab({x + 2.3, front.bottom() - 6}, 0.7, 0.7, thatch);
        } else {
            drawWindow(sketch, {x, front.center().y()});
        }
    }
    for (int post = 0; post <= bays; ++post) {
        const double x = front.left() + 0.6 + post * (front.width() - 1.2) / bays;
        sketch.line({{x, front.top()}, {x, front.bottom() - 3.5}}, 0x8d6a48, 1.3);
    }
    sketch.facet(QRectF(front.left(), front.top(), front.width(), 4), 0x1c2433, 0.25);

    const double ridge = top.top() + top.height() * 0.34;
    sketch.box(top, shade(roof, -0.14), 1.5);
    drawCourses(sketch, top.adjusted(0.6, 0.6, -0.6, -0.4), roof, {7, 5});
    sketch.facet(QRectF(top.topLeft(), QPointF(top.right(), ridge)), 0x1c2433, 0.2);
    sketch.pole({top.left() + 1, ridge}, {top.right() - 1, ridge}, shade(roof, 0.25), 1.8);
    sketch.box({top.right() - 17, ridge - 9, 7, 13}, masonry);
    sketch.box({top.right() - 17.7, ridge - 11, 8.4, 4}, 0x6c7180);
}

void drawTower(Sketch& sketch, const QRectF& bounds) {
    const double x = bounds.center().x();
    const double radius = bounds.width() / 2 - 7;
    const QRectF shaft(x - radius, bounds.top() + 38, 2 * radius, bounds.height() - 46);
    sketch.shadow({x + 2, shaft.bottom()}, radius + 5, 7);
    sketch.box(shaft, shade(masonry, -0.15), 4);
    drawCourses(sketch, shaft.adjusted(1, 1, -1, -1), masonry, {9, 5.5});
    sketch.facet(shaft.adjusted(radius * 1.4, 0, 0, 0), 0x1c2433, 0.2);
    sketch.box({x - 6, shaft.bottom() - 16, 12, 16}, doorway, 3);
    sketch.box({x - 1.7, shaft.top() + 14, 3.4, 8}, doorway, 1.5);

    const QPointF tip(x, bounds.top() + 2);
    QPolygonF cone{tip};
    for (int step = 0; step <= 12; ++step) {
        const double angle = step * std::numbers::pi / 12;
        cone << QPointF(x + (radius + 4) * std::cos(angle), shaft.top() + 9 * std::sin(angle));
    }
    sketch.shape(cone, slate);
    sketch.facet(cone.mid(0, 7), shade(slate, -0.22));
    sketch.facet({tip, cone[8], cone[9], cone[10]}, shade(slate, 0.18));
    sketch.oval(tip + QPointF(0, 1), 1.8, 1.8, thatch);
}

void drawBuilding(Sketch& sketch, meadow::Building building) {
    using enum meadow::Building;
    switch (building) {
    case Inn:
        drawHouse(sketch, {0, 0, 96, 96}, redTiles, plaster);
        sketch.shape({{36, 56}, {36, 46}, {48, 36}, {60, 46}, {60, 56}}, plaster);
        sketch.pole({34, 47}, {48, 35}, shade(redTiles, -0.15), 2.5);
        sketch.pole({62, 47}, {48, 35}, shade(redTiles, -0.15), 2.5);
        drawWindow(sketch, {48, 49});
        break;
    case Barn:
        drawHouse(sketch, {0, 0, 96, 64}, thatch, 0xd9c19a);
        break;
    case House:
        drawHouse(sketch, {0, 0, 64, 64}, redTiles, plaster);
        break;
    case Mill:
        drawHouse(sketch, {0, 0, 100, 96}, slate, plaster);
        drawWaterWheel(sketch, {104, 69});
        break;
    case Tower:
        drawTower(sketch, {0, 0, 64, 96});
        break;
    case GreatOak:
        sketch.at({32, 32}, 2, [&] { drawTree(sketch, leafGreen, 3); });
        drawCrown(sketch, {17, 33}, 13, leafGreen, 4);
        drawCrown(sketch, {46, 34}, 14, leafGreen, 5);
        break;
    }
}

} // namespace navkiln::painter
