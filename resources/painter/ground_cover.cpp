#include "resources/painter/ground.h"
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
    int storey = 0; ///< The higher hide the lower, which only close the gaps.
};

QPointF inUnits(Point point) {
    return {point.x * 32, point.y * 32};
}

QPointF scattered(int seed, int index, double reach) {
    return QPointF(chance(seed, index, 7) - 0.5, chance(seed, index, 8) - 0.5) * 2 * reach;
}

/// Back to front. A stand on a side or corner is drawn in part by each tile that meets there, so it exists only where
/// they are all joined, and its seed is one that they agree on.
std::vector<Stand> standsOf(const TileShape& shape, int seed) {
    const bool hex = isHex(shape.topology());
    const double size = (hex ? 11.5 : 10.5) + 3 * chance(seed, 3);
    std::vector<Stand> stands{{scattered(seed, 0, 15 - size), size, seed + 10, 2}};
    for (int side = 0; side < shape.sides(); ++side) {
        if (shape.joins(side)) {
            stands.push_back({inUnits(shape.step(side) * 0.5), hex ? 7.5 : 9, side % (shape.sides() / 2), 0});
        }
        if (shape.joinsCorner(side)) {
            stands.push_back({inUnits(shape.cornerAfter(side)), hex ? 9.0 : 11, hex ? 4 + side % 2 : 4, 1});
        }
    }
    std::ranges::sort(stands, {}, [](const Stand& at) { return std::tuple(at.storey, at.centre.y(), at.centre.x()); });
    return stands;
}

void drawWoods(Sketch& sketch, const TileShape& shape, int seed) {
    constexpr std::array<QRgb, 5> greens{0x5b9a57, 0x68a55b, 0x55975e, 0x7aad5c, 0x5f9f63};
    for (const Stand& stand : standsOf(shape, seed)) {
        const QRgb green = std::array<QRgb, 3>{0x4b8857, 0x529158, greens[stand.seed % greens.size()]}[stand.storey];
        sketch.shadow(stand.centre + QPointF(0.5, 1.2), stand.radius, stand.radius);
        drawCrown(sketch, stand.centre, stand.radius, green, stand.seed);
    }
}

void drawCrags(Sketch& sketch, const TileShape& shape, int seed) {
    for (const Stand& stand : standsOf(shape, seed)) {
        if (!isHex(shape.topology())) {
            drawBoulder(sketch, stand.centre, stand.radius + stand.storey * 1.5 - 2, stand.seed);
        } else if (stand.storey == 1) {
            drawPeak(sketch, stand.centre, 9.5, stand.seed);
        } else if (stand.storey == 2) {
            drawPeak(sketch, stand.centre * 0.3, stand.radius + 2.5, stand.seed);
        }
    }
}

/// Whether something small fits at the point, clear of the terrain's edge.
bool isDeep(const TileShape& shape, QPointF at) {
    return shape.depth({at.x() / 32, at.y() / 32}, 1) > 0.4;
}

/// Only such a tile has variants, so anything striking on another would repeat along an edge.
bool isSurrounded(const TileShape& shape) {
    for (int side = 0; side < shape.sides(); ++side) {
        if (!shape.joinsCorner(side)) {
            return false;
        }
    }
    return true;
}

void drawPuddle(Sketch& sketch, QPointF at, double size) {
    sketch.at(at, size, [&] {
        for (const auto& [rim, color] : {std::pair(1.1, 0x7f684cU), std::pair(0.0, 0x97a09aU)}) {
            sketch.dab({-1, -0.7}, 4.5 + rim, 2.2 + rim, color);
            sketch.dab({2, 1}, 3.5 + rim, 1.8 + rim, color);
        }
        sketch.line({{-3, -1}, {0, -1}}, 0xbcc6c0, 0.7);
    });
}

} // namespace

void drawGroundCover(Sketch& sketch, meadow::Ground ground, const TileShape& shape, int seed) {
    using enum meadow::Ground;
    const QPointF spot = scattered(seed, 0, 7);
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
        drawHill(sketch, QPointF(-3.5 * side, -1) + scattered(seed, 0, 1.5), 9 + 2 * chance(seed, 5));
        drawHill(sketch, QPointF(2.5 * side, 7.5) + scattered(seed, 1, 1.2), 11);
    } else if (ground == Mud && seed % 4 == 0 && isSurrounded(shape)) {
        drawPuddle(sketch, spot, 0.8 + 0.4 * chance(seed, 4));
    } else if (ground == Water && seed % 3 == 1 && isDeep(shape, spot)) {
        sketch.curve(spot - QPointF(4, 0), spot + QPointF(-2, 1.8), spot, 0xb4dcec, 0.9, 0.7);
        sketch.curve(spot, spot + QPointF(2, 1.8), spot + QPointF(4, 0), 0xb4dcec, 0.9, 0.7);
    }
}

} // namespace navkiln::painter
