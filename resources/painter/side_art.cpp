#include "resources/painter/side_art.h"

#include "core/grid/plane.h"
#include "resources/painter/nature.h"

namespace navkiln::painter {
namespace {

/// One side of a tile, on which a place is a share of the way along it and a depth into the tile.
class TileSide {
public:
    TileSide(Topology topology, int side)
        : corners_(cellCorners(topology)), side_(side % sideCount(topology)), normal_(sideNormal(topology, side_)) {}

    QPointF at(double along, double depth) const {
        const Point from = corners_[side_];
        const Point point = (from + (corners_[(side_ + 1) % corners_.size()] - from) * along) * 32 - normal_ * depth;
        return {point.x, point.y};
    }

    /// A strip of that depth, whose inner edge ripples.
    QPolygonF strip(double depth, double ripple) const {
        constexpr int waves = 8;
        QPolygonF corners({at(1, 0), at(0, 0)});
        for (int wave = 0; wave <= waves; ++wave) {
            corners << at(1.0 * wave / waves, depth + ripple * (wave % 2));
        }
        return corners;
    }

private:
    std::vector<Point> corners_;
    int side_;
    Point normal_;
};

void drawRailings(Sketch& sketch, std::span<const TileSide> sides) {
    constexpr QRgb railColor = 0xd2ab72;
    for (const TileSide& side : sides) {
        sketch.facet(side.strip(7, 0), 0x1f3a2c, 0.16);
        for (const double depth : {2.2, 5.2}) {
            sketch.pole(side.at(0, depth), side.at(1, depth), railColor, 1.3);
        }
    }
    for (const TileSide& side : sides) {
        for (const double along : {0.25, 0.75}) {
            sketch.pole(side.at(along, 1.8), side.at(along, 5.8), timber, 2.6);
        }
    }
}

void drawLedges(Sketch& sketch, std::span<const TileSide> sides) {
    constexpr QRgb earth = 0xa07c54;
    // Layer by layer, so that the two sides of a corner blend.
    for (const auto& [depth, ripple, color] :
         {std::tuple(10.5, 1.0, shade(leafGreen, 0.55)), std::tuple(8.6, 1.2, leafGreen), std::tuple(7.0, 1.2, earth),
          std::tuple(3.6, 0.9, shade(earth, -0.25)), std::tuple(1.4, 0.0, shade(earth, -0.6))}) {
        for (const TileSide& side : sides) {
            sketch.facet(side.strip(depth, ripple), color);
        }
    }
    for (const TileSide& side : sides) {
        for (const double along : {0.3, 0.5, 0.72}) {
            sketch.line({side.at(along, 6), side.at(along + 0.02, 2)}, shade(earth, -0.5), 0.7, 0.7);
        }
    }
}

} // namespace

void drawSideArt(Sketch& sketch, Topology topology, meadow::SideTile tile) {
    const std::array both{TileSide(topology, tile.side), TileSide(topology, tile.side + 1)};
    const std::span sides = std::span(both).first(tile.isCorner ? 2 : 1);
    tile.isLedge ? drawLedges(sketch, sides) : drawRailings(sketch, sides);
}

} // namespace navkiln::painter
