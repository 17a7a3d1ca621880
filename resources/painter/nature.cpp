#include "resources/painter/nature.h"

#include "resources/painter/texture.h"

#include <cmath>

namespace navkiln::painter {
namespace {

QPointF onCircle(double turns, double radius) {
    return QPointF(std::cos(turns * 2 * std::numbers::pi), std::sin(turns * 2 * std::numbers::pi)) * radius;
}

} // namespace

void drawCrown(Sketch& sketch, QPointF centre, double radius, QRgb color, int seed) {
    const auto cloud = [&](QPointF shift, double size, double grow, double light) {
        const QPointF middle = centre + shift * radius;
        sketch.dab(middle, size * 0.7, size * 0.7, shade(color, light));
        for (int lobe = 0; lobe < 7; ++lobe) {
            const double bulge = size * (0.33 + 0.1 * chance(seed, lobe)) + grow;
            sketch.dab(middle + onCircle(lobe / 7.0 + chance(seed, 9), size * 0.57), bulge, bulge, shade(color, light));
        }
    };
    cloud({0, 0}, radius, 0.6, -0.38);
    cloud({0, 0}, radius, 0, -0.17);
    cloud({-0.07, -0.13}, radius * 0.82, 0, 0);
    cloud({-0.2, -0.3}, radius * 0.48, 0, 0.13);
}

void drawTree(Sketch& sketch, QRgb color, int seed) {
    sketch.shadow({1.5, 11}, 11, 4);
    sketch.box({-2, 4, 4, 8.5}, 0x84603f, 1.2);
    drawCrown(sketch, {0, -3}, 12, color, seed);
}

void drawPine(Sketch& sketch, QPointF centre, double radius) {
    sketch.at(centre, radius / 14, [&] {
        sketch.shadow({1, 11}, 9, 3);
        sketch.box({-1.5, 7, 3, 5}, 0x84603f);
        for (int tier = 0; tier < 3; ++tier) {
            const double foot = 8 - tier * 5.5;
            const double half = 10 - tier * 2.2;
            sketch.shape({{0, foot - 11}, {half, foot}, {0, foot + 1.5}, {-half, foot}}, 0x3f7d5c);
            sketch.facet({{0, foot - 10.3}, {-0.8, foot + 0.9}, {0.9 - half, foot - 0.3}}, 0x579868);
        }
    });
}

void drawBoulder(Sketch& sketch, QPointF centre, double radius, int seed) {
    const QRgb stone = shade(0x9c968c, 0.14 * chance(seed, 20) - 0.06);
    QPolygonF foot;
    QPolygonF top;
    for (int corner = 0; corner < 7; ++corner) {
        const QPointF out = onCircle((corner + 0.5 * chance(seed, corner)) / 7, radius);
        foot << centre + QPointF(out.x(), out.y() * 0.9);
        top << centre + QPointF(out.x() * 0.62 - radius * 0.1, out.y() * 0.5 - radius * 0.27);
    }
    sketch.shape(foot, stone);
    sketch.facet({foot[6], foot[0], foot[1], top[1], top[6]}, shade(stone, -0.24));
    sketch.facet({foot[1], foot[2], top[2], top[1]}, shade(stone, -0.13));
    sketch.facet(top, shade(stone, 0.24));
}

void drawPeak(Sketch& sketch, QPointF centre, double radius, int seed) {
    sketch.at(centre, radius / 10, [&] {
        const QPointF tip(3 * chance(seed, 1) - 1.5, -10 + 2 * chance(seed, 2));
        const QPointF left(-8.6, 4.5);
        const QPointF right(8.6, 4.5);
        const QPointF knee(tip.x() - 1, -1);
        sketch.shape({tip, {5, -2}, right, {1.5, 7.5}, left, {-4.5, -3}}, 0xb9b1a1);
        sketch.facet({tip, {5, -2}, right, {1.5, 7.5}, knee}, 0x84807f);
        if (radius > 14.8) {
            const QPointF dip = (tip + knee) / 2 + QPointF(0, 1);
            sketch.facet({tip, dip, dip + QPointF(-1, -1.3), (tip + QPointF(-9, -6)) / 3}, 0xf6f5ee);
            sketch.facet({tip, (tip * 2 + QPointF(15, -6)) / 5, dip + QPointF(1.6, -1.2), dip}, 0xcdd3dc);
        }
    });
}

void drawHill(Sketch& sketch, QPointF foot, double radius) {
    const auto mound = [&](double shift, double size) {
        QPolygonF outline;
        for (int step = -10; step <= 10; ++step) {
            const double height = 0.72 * (1 - step * step / 100.0) * (size + 1) / 2;
            outline << foot + QPointF(step / 10.0 * size + shift, -height) * radius;
        }
        return outline;
    };
    sketch.dab(foot, radius, radius * 0.24, 0x8fae64);
    sketch.facet(mound(0, 1), 0x8fae64);
    sketch.dab(foot - QPointF(radius * 0.16, 0), radius * 0.8, radius * 0.17, 0xadc476);
    sketch.facet(mound(-0.16, 0.8), 0xadc476);
    sketch.dab(foot - QPointF(0.24, 0.38) * radius, radius * 0.32, radius * 0.17, 0xc3d28a);
    sketch.line(mound(0, 1), 0x78995a, 0.7);
}

void drawTuft(Sketch& sketch, QPointF foot, double height, QRgb color) {
    for (const double lean : {-0.6, 0.05, 0.65}) {
        const QPointF root = foot + QPointF(lean * 1.5, 0);
        const QPointF tip = root + QPointF(lean * 0.7, std::abs(lean) * 0.45 - 1) * height;
        sketch.curve(root, root - QPointF(0, height * 0.5), tip, color, 0.9);
    }
}

void drawFlowers(Sketch& sketch, QRgb petals, int seed) {
    for (int flower = 0; flower < 5; ++flower) {
        const QPointF head = onCircle(flower * 0.382 + chance(seed, 0), 3 + flower * 2);
        drawTuft(sketch, head + QPointF(0, 3.5), 3, 0x6c9f55);
        for (int petal = 0; petal < 5; ++petal) {
            sketch.dab(head + onCircle(petal / 5.0, 1.2), 0.95, 0.95, petals);
        }
        sketch.dab(head, 0.7, 0.7, 0xdfa63c);
    }
}

} // namespace navkiln::painter
