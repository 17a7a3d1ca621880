#include "resources/painter/props.h"

#include "resources/painter/buildings.h"
#include "resources/painter/nature.h"

namespace navkiln::painter {
namespace {

constexpr QRgb paleWood = 0xd5b07a;
constexpr QRgb darkWood = 0x7d5f45;
constexpr QRgb redCloth = 0xd2574a;

void deadTree(Sketch& sketch) {
    sketch.shadow({1, 12}, 7, 2.5);
    sketch.curve({0, 12}, {-2, 0}, {1, -6}, darkWood, 3.2);
    sketch.line({{-1, 3}, {-7, -3}, {-8, -9}}, darkWood, 1.8);
    sketch.line({{0, 0}, {7, -4}, {10, -10}}, darkWood, 1.8);
    sketch.line({{-2, -13}, {1, -6}, {4, -12}}, darkWood, 1.4);
}

void stump(Sketch& sketch) {
    sketch.shadow({1, 5}, 8, 3);
    sketch.shape({{-5, -2}, {5, -2}, {7, 5}, {0, 6.5}, {-7, 5}}, darkWood);
    sketch.oval({0, -2}, 5, 3, paleWood);
    sketch.dab({0, -2}, 2, 1.1, timber);
}

void bush(Sketch& sketch) {
    sketch.shadow({1, 6}, 11, 4);
    drawCrown(sketch, {4, 0}, 7, 0x6fa95a, 1);
    drawCrown(sketch, {-3.5, 1.5}, 7.5, 0x6fa95a, 2);
}

void berryBush(Sketch& sketch) {
    bush(sketch);
    for (const QPointF at : QPolygonF{{-6, 0}, {-2, 4}, {-1, -2}, {5, -3}, {7, 2}}) {
        sketch.dab(at, 1.2, 1.2, redCloth);
    }
}

void tallGrass(Sketch& sketch) {
    for (const QPointF at : QPolygonF{{-6, 0}, {5, -2}, {0, 8}}) {
        drawTuft(sketch, at, 7, 0x6c9f55);
    }
}

void reeds(Sketch& sketch) {
    for (const QPointF at : QPolygonF{{-6, 6}, {6, 3}, {1, 11}}) {
        drawTuft(sketch, at, 11, 0x5f9150);
        sketch.line({at + QPointF(0.5, -10), at + QPointF(0.7, -13)}, 0x6b4a30, 2);
    }
}

void lilyPads(Sketch& sketch) {
    for (const QPointF at : QPolygonF{{-5, -4}, {6, 0}, {-2, 6}}) {
        sketch.oval(at, 4, 3, 0x7db968);
        sketch.facet({at, at + QPointF(4.2, -1.5), at + QPointF(2.3, -3)}, 0x62a9d0);
    }
    sketch.dab({-5.5, -4.5}, 1.8, 1.5, 0xf6cfdc);
}

void pebbles(Sketch& sketch) {
    drawBoulder(sketch, {-4, -2}, 4, 1);
    drawBoulder(sketch, {5, 2}, 3, 2);
    drawBoulder(sketch, {-1, 6}, 2.2, 3);
}

void boulder(Sketch& sketch) {
    sketch.shadow({1, 7}, 13, 6);
    drawBoulder(sketch, {-1, 0}, 12, 5);
    drawBoulder(sketch, {9, 8}, 4.5, 6);
}

/// Rails run from the middle post towards each of the ends.
void fence(Sketch& sketch, const QPolygonF& ends) {
    for (const QPointF end : ends) {
        const QPointF apart = end.y() == 0 ? QPointF(0, 2.2) : QPointF();
        sketch.pole(-apart, end - apart, paleWood, 1.3);
        sketch.pole(apart, end + apart, paleWood, 1.3);
        sketch.box({end - QPointF(1.5, 5), QSizeF(3, 10)}, timber, 1);
    }
    sketch.box({-1.5, -5, 3, 10}, timber, 1);
}

void crate(Sketch& sketch) {
    sketch.shadow({1.5, 9}, 11, 3);
    sketch.box({-8, -9, 16, 6}, paleWood);
    sketch.box({-8, -3, 16, 13}, timber);
    sketch.line({{-6, -1}, {6, 8}, {6, -1}, {-6, 8}, {-6, -1}}, paleWood, 1.3);
}

void barrel(Sketch& sketch) {
    sketch.shadow({1.5, 9}, 9, 3);
    sketch.box({-7, -8, 14, 18}, timber, 5);
    sketch.curve({-6.6, -1}, {0, 2}, {6.6, -1}, 0x5d6270, 1.2);
    sketch.curve({-6.6, 4.5}, {0, 7.5}, {6.6, 4.5}, 0x5d6270, 1.2);
    sketch.oval({0, -6}, 5.8, 3, paleWood);
}

void haystack(Sketch& sketch) {
    sketch.shadow({1.5, 9}, 13, 4);
    sketch.shape({{0, -12}, {6, -8}, {10, 0}, {11, 8}, {5, 11}, {-5, 11}, {-11, 8}, {-10, 0}, {-6, -8}}, 0xe3c46c);
    for (const double x : {-7.0, -2.5, 2.5, 7.0}) {
        sketch.curve({x * 0.2, -9}, {x, -4}, {x, 8}, x < 0 ? 0xf2dc94 : 0xc4a14f, 1.2);
    }
}

void well(Sketch& sketch) {
    sketch.shadow({1.5, 10}, 12, 4);
    sketch.box({-9.5, 1, 19, 12}, shade(masonry, -0.2), 5);
    sketch.oval({0, 4}, 9.5, 5, masonry);
    sketch.oval({0, 4}, 6, 2.8, 0x4a86ad);
    sketch.pole({-8, 4}, {-8, -7}, timber, 1.2);
    sketch.pole({8, 4}, {8, -7}, timber, 1.2);
    sketch.shape({{-8, -13}, {8, -13}, {11.5, -5}, {-11.5, -5}}, redTiles);
}

void signpost(Sketch& sketch) {
    sketch.shadow({1, 11}, 5, 2);
    sketch.pole({0, 11}, {0, -11}, darkWood, 1.8);
    sketch.shape({{-6, -10}, {7, -10}, {10, -7.5}, {7, -5}, {-6, -5}}, paleWood);
    sketch.shape({{6, -3}, {-7, -3}, {-10, -0.5}, {-7, 2}, {6, 2}}, paleWood);
}

void tent(Sketch& sketch) {
    sketch.shadow({1, 9}, 14.5, 4);
    sketch.shape({{-3, -8}, {6, -11}, {14, 5}, {7, 10}}, 0xc9604e);
    sketch.shape({{-3, -8}, {7, 10}, {-13, 10}}, plaster);
    sketch.facet({{-3, -2}, {1, 10}, {-7, 10}}, doorway);
}

void flame(Sketch& sketch, QPointF foot, double size) {
    sketch.at(foot, size, [&] {
        sketch.dab({0, -4}, 9, 9, 0xffd878, 0.25);
        sketch.facet({{0, 1}, {-4, -1}, {-4.5, -6}, {-2, -5}, {0.5, -12}, {4.5, -4}, {4, -1}}, 0xee8438);
        sketch.facet({{0, 0.5}, {-2.2, -1.5}, {0.3, -6.5}, {2.3, -1.5}}, 0xffdf7e);
    });
}

void campfire(Sketch& sketch) {
    sketch.oval({0, 5}, 9, 5.5, masonry);
    sketch.dab({0, 4.7}, 6.5, 3.5, doorway);
    sketch.pole({-5, 6}, {5, 3}, timber, 1.6);
    sketch.pole({5, 6}, {-5, 3}, timber, 1.6);
    flame(sketch, {0, 3}, 1);
}

void boat(Sketch& sketch) {
    const QPolygonF hull{{-13, -4}, {-4, -6.5}, {6, -5.5}, {14.5, 0}, {6, 5.5}, {-4, 6.5}, {-13, 4}};
    sketch.facet(hull.translated(0.5, 2.2), 0x2d5876, 0.4);
    sketch.shape(hull, paleWood);
    sketch.at({}, 0.76, [&] { sketch.facet(hull, darkWood); });
    sketch.line({{-5, -4.5}, {-5, 4.5}}, paleWood, 2.2);
    sketch.line({{3, -4}, {3, 4}}, paleWood, 2.2);
}

void torch(Sketch& sketch) {
    sketch.shadow({1, 12}, 4, 1.6);
    sketch.pole({0, 12}, {0, -2}, darkWood, 1.6);
    sketch.shape({{-3.5, -4}, {3.5, -4}, {2, 0}, {-2, 0}}, 0x6c7180);
    flame(sketch, {0, -4.5}, 0.8);
}

void chest(Sketch& sketch) {
    sketch.shadow({1, 8}, 12, 3);
    sketch.box({-9, -1, 18, 9.5}, darkWood);
    sketch.box({-9, -8, 18, 8.5}, timber, 2.5);
    sketch.line({{-5.5, -7.3}, {-5.5, 7.8}}, 0xeac964, 1.5);
    sketch.line({{5.5, -7.3}, {5.5, 7.8}}, 0xeac964, 1.5);
    sketch.box({-1.7, -1.5, 3.4, 4.5}, 0xeac964);
}

void stairs(Sketch& sketch) {
    sketch.box({-12, -12, 24, 24}, masonry, 1.5);
    for (int step = 0; step < 5; ++step) {
        sketch.box({-9, -9.0 + step * 4.2, 18, 4.2}, shade(0xc9c8c4, -0.8 + step * 0.19), 0);
    }
}

void banner(Sketch& sketch) {
    sketch.shadow({-3, 12}, 4, 1.6);
    sketch.pole({-4, 12}, {-4, -13}, darkWood, 1.1);
    sketch.shape({{-3, -12}, {11, -11}, {7, -7}, {11, -3}, {-3, -3}}, redCloth);
    sketch.dab({2, -7.3}, 1.8, 1.8, 0xeac964);
}

void logs(Sketch& sketch) {
    sketch.shadow({1, 7}, 13, 3.5);
    for (const QPointF end : QPolygonF{{-8, 5}, {-1, 5}, {-4.5, -1}}) {
        sketch.pole(end, end + QPointF(10, -5), darkWood, 5.5);
        sketch.oval(end, 3.1, 3.1, paleWood);
    }
}

/// A house too small to show its windows and tiles.
void hut(Sketch& sketch, QPointF centre, double size, QRgb roof) {
    sketch.at(centre, size, [&] {
        sketch.shadow({1, 6}, 8.5, 2.5);
        sketch.box({-5.5, 0, 11, 6.5}, plaster);
        sketch.facet(QRectF(-1.3, 2.5, 2.6, 4), doorway);
        sketch.shape({{-4.5, -6}, {4.5, -6}, {7.2, 1}, {-7.2, 1}}, roof);
        sketch.line({{-4, -5.1}, {4, -5.1}}, shade(roof, 0.3), 0.9);
    });
}

void village(Sketch& sketch) {
    hut(sketch, {1, -7}, 0.95, thatch);
    hut(sketch, {-7.5, 2}, 0.95, redTiles);
    hut(sketch, {6.5, 6}, 1, redTiles);
}

void turret(Sketch& sketch, QPointF foot, double width, double height) {
    const QRectF shaft(foot.x() - width / 2, foot.y() - height, width, height);
    sketch.box(shaft, 0xc9cbd0);
    sketch.facet(shaft.adjusted(width * 0.65, 0, 0, 0), 0x1c2433, 0.2);
    sketch.line({{foot.x(), shaft.top() + 3}, {foot.x(), shaft.top() + 5}}, doorway, 1.4);
    const QPointF eave(1.2, 0);
    sketch.shape({shaft.topLeft() - eave, {foot.x(), shaft.top() - width * 0.85}, shaft.topRight() + eave}, slate);
}

void castle(Sketch& sketch) {
    sketch.shadow({0.5, 10}, 15, 4);
    turret(sketch, {0, 4}, 9, 11.5);
    sketch.box({-9, 1, 18, 10}, masonry);
    sketch.box({-2.8, 4.5, 5.6, 6.5}, doorway, 2);
    turret(sketch, {-10, 11}, 6.5, 13);
    turret(sketch, {10, 11}, 6.5, 13);
}

void watchtower(Sketch& sketch) {
    sketch.shadow({1.5, 12}, 9, 3);
    turret(sketch, {0, 13}, 11, 18);
    sketch.box({-2, 7, 4, 6}, doorway, 1.5);
}

void mine(Sketch& sketch) {
    sketch.shadow({1, 8}, 14, 5);
    drawBoulder(sketch, {0, -1}, 14, 8);
    sketch.box({-5, 0, 10, 11}, 0x2f2a2c);
    sketch.pole({-5, 11}, {-5, 0}, paleWood, 1.4);
    sketch.pole({5, 11}, {5, 0}, paleWood, 1.4);
    sketch.pole({-6.5, 0}, {6.5, 0}, paleWood, 1.4);
}

void windmill(Sketch& sketch) {
    const QPointF hub(0, -4);
    sketch.shadow({1.5, 12}, 10, 3);
    sketch.shape({{-4, -4}, {4, -4}, {6.5, 13}, {-6.5, 13}}, plaster);
    sketch.shape({{-5.5, -3}, {0, -10}, {5.5, -3}}, redTiles);
    sketch.box({-1.7, 8, 3.4, 5}, doorway);
    for (const QPointF arm : QPolygonF{{10, 7}, {-7, 10}, {-10, -7}, {7, -10}}) {
        const QPointF cloth = QPointF(-arm.y(), arm.x()) * 0.27;
        sketch.shape({hub + arm * 0.3, hub + arm, hub + arm + cloth, hub + arm * 0.3 + cloth}, 0xfaf4e2);
        sketch.line({hub, hub + arm}, darkWood, 1.1);
    }
}

void standingStones(Sketch& sketch) {
    for (const QPointF foot : QPolygonF{{0, -4}, {-9, 0}, {9, 0}, {-5, 10}, {6, 10}}) {
        sketch.shadow(foot + QPointF(1, 0), 4, 1.6);
        sketch.box({foot - QPointF(2.3, 9), QSizeF(4.6, 9)}, masonry, 1.6);
    }
}

void stall(Sketch& sketch) {
    sketch.shadow({1, 11}, 14, 3);
    sketch.box({-11, -3, 22, 8}, doorway);
    sketch.box({-11, 4, 22, 8}, timber);
    for (int stripe = 0; stripe < 5; ++stripe) {
        sketch.box({-12.5 + stripe * 5, -12, 5, 11}, stripe % 2 == 0 ? redCloth : plaster, 1.2);
        sketch.dab({-8.0 + stripe * 4, 3.5}, 1.8, 1.8, stripe % 2 == 0 ? 0xeab04c : 0x8cc063);
    }
}

void sheep(Sketch& sketch) {
    sketch.shadow({0, 6.5}, 8, 2);
    sketch.line({{-3.5, 6}, {-3.5, 2}, {2.5, 2}, {2.5, 6}}, doorway, 1.3);
    drawCrown(sketch, {-2.5, 0}, 4.6, 0xfaf7ee, 1);
    drawCrown(sketch, {1.5, 0}, 4.6, 0xfaf7ee, 2);
    sketch.oval({6.5, -1}, 2.4, 2, doorway);
}

void mushrooms(Sketch& sketch) {
    for (const QPointF cap : QPolygonF{{-4, -2}, {4, 3}}) {
        sketch.box({cap - QPointF(1, 0), QSizeF(2, 4.5)}, plaster);
        sketch.oval(cap, 3.4, 2.1, redCloth);
        sketch.dab(cap - QPointF(1, 0.5), 0.8, 0.6, plaster);
    }
}

} // namespace

void drawProp(Sketch& sketch, meadow::Prop prop) {
    // clang-format off
    constexpr std::array<void (*)(Sketch&), meadow::propCount> drawings{
        [](Sketch& on) { drawTree(on, leafGreen, 1); },
        [](Sketch& on) { drawTree(on, 0xdb9a48, 2); },
        [](Sketch& on) { drawTree(on, 0xedb4c0, 3); },
        [](Sketch& on) { drawPine(on, {}, 15); },
        deadTree, stump, bush, berryBush,
        [](Sketch& on) { drawFlowers(on, 0xfbf8ee, 1); },
        [](Sketch& on) { drawFlowers(on, 0xf6dd6a, 2); },
        [](Sketch& on) { drawFlowers(on, 0xdf6a5c, 3); },
        tallGrass, reeds, lilyPads, pebbles, boulder,
        [](Sketch& on) { fence(on, {{-16, 0}, {16, 0}}); },
        [](Sketch& on) { fence(on, {{0, -16}, {0, 16}}); },
        [](Sketch& on) { fence(on, {{16, 0}, {0, 16}}); },
        crate, barrel, haystack, well, signpost,
        tent, campfire, boat, torch, chest, stairs, banner, logs,
        [](Sketch& on) { hut(on, {}, 1.6, thatch); },
        village, castle, watchtower, mine, windmill, standingStones, stall,
        sheep, mushrooms,
    };
    // clang-format on
    drawings[static_cast<int>(prop)](sketch);
}

} // namespace navkiln::painter
