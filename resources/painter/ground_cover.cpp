#include "resources/painter/ground_cover.h"

#include "resources/painter/nature.h"
#include "resources/painter/texture.h"

#include <algorithm>

namespace navkiln::painter {
namespace {

/// The place of one tree or crag.
struct Stand {
    QPointF centre;
    double radius = 0;
    int seed = 0;
    bool filler = false; ///< It lies behind the others and closes the gaps between them.
};

QPointF inUnits(Point point) {
    return {point.x * 32, point.y * 32};
}

/// Back to front. A stand on a side or corner is drawn in part by each tile that meets there, so it exists only where
/// they are all joined, and its seed is one that they agree on.
std::vector<Stand> standsOf(const TileShape& shape, int seed) {
    const bool hex = isHex(shape.topology());
    const QPointF nudge(chance(seed, 1) - 0.5, chance(seed, 2) - 0.5);
    std::vector<Stand> stands{{nudge * 5, 10.5 + 2.5 * chance(seed, 3), seed + 10}};
    for (int side = 0; side < shape.sides(); ++side) {
        if (shape.joins(side)) {
            stands.push_back({inUnits(shape.step(side) * 0.5), hex ? 7.5 : 9, side % (shape.sides() / 2), true});
        }
        if (shape.joinsCorner(side)) {
            stands.push_back({inUnits(shape.cornerAfter(side)), hex ? 9.0 : 11, hex ? 4 + side % 2 : 4});
        }
    }
    std::ranges::stable_sort(stands, {}, [](const Stand& stand) { return std::pair(!stand.filler, stand.centre.y()); });
    return stands;
}

void drawWoods(Sketch& sketch, const TileShape& shape, int seed) {
    constexpr std::array<QRgb, 5> greens{0x5b9a57, 0x66a25a, 0x51925b, 0x74a85a, 0x589660};
    for (const Stand& stand : standsOf(shape, seed)) {
        const QRgb green = stand.filler ? 0x4c8957 : greens[stand.seed % greens.size()];
        sketch.shadow(stand.centre + QPointF(0.5, 1.2), stand.radius, stand.radius);
        drawCrown(sketch, stand.centre, stand.radius, green, stand.seed);
    }
}

void drawCrags(Sketch& sketch, const TileShape& shape, int seed) {
    const auto draw = isHex(shape.topology()) ? drawPeak : drawBoulder;
    for (const Stand& stand : standsOf(shape, seed)) {
        draw(sketch, stand.centre, stand.radius + 1.5, stand.seed);
    }
}

QPointF scattered(int seed, int index, double reach) {
    return QPointF(chance(seed, index, 7) - 0.5, chance(seed, index, 8) - 0.5) * 2 * reach;
}

} // namespace

void drawGroundCover(Sketch& sketch, meadow::Ground ground, const TileShape& shape, int seed) {
    using enum meadow::Ground;
    if (ground == Forest) {
        drawWoods(sketch, shape, seed);
    } else if (ground == Rock) {
        drawCrags(sketch, shape, seed);
    } else if (ground == Grass) {
        for (int tuft = 0; tuft < seed % 3; ++tuft) {
            drawTuft(sketch, scattered(seed, tuft, 10) + QPointF(0, 1), 2.8, tuft == 0 ? 0x86b063 : 0xb3d287);
        }
    } else if (ground == Hills) {
        const double side = seed % 2 == 0 ? 1 : -1;
        drawHill(sketch, QPointF(-3.5 * side, -2) + scattered(seed, 0, 1.5), 10);
        drawHill(sketch, QPointF(3 * side, 7) + scattered(seed, 1, 1.5), 10.5);
    } else if (ground == Water && seed % 3 == 1) {
        const QPointF at = scattered(seed, 0, 7);
        if (shape.depth({at.x() / 32, at.y() / 32}, 1) > 0.4) {
            sketch.curve(at - QPointF(4, 0), at + QPointF(-2, 1.8), at, 0xb4dcec, 0.9, 0.7);
            sketch.curve(at, at + QPointF(2, 1.8), at + QPointF(4, 0), 0xb4dcec, 0.9, 0.7);
        }
    }
}

} // namespace navkiln::painter
