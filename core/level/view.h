#pragma once

#include "core/grid/plane.h"

namespace navkiln {

/// A size or an offset in the pixels of a level's art.
struct Pixels {
    int x = 0;
    int y = 0;

    friend bool operator==(const Pixels&, const Pixels&) = default;
};

/// The shape of a cell as the art was drawn for it. It changes only how the level looks.
struct View {
    /// The box around one cell. Without it, cells are regular and every tile is stretched to fill one. With it, tiles
    /// keep their size and stand on the box's bottom left corner.
    int tileWidth = 0;
    int tileHeight = 0;
    int hexSide = 0;        ///< The length of a hex's upright sides or, with flat tops, its level ones.
    bool isometric = false; ///< Cells are diamonds.

    bool hasTileSize() const { return tileWidth > 0; }

    friend bool operator==(const View&, const View&) = default;
};

/// How many pixels a unit of the plane takes, across and down, in a view that has a tile size.
constexpr Point pixelsInUnit(Topology topology, const View& view) {
    const double width = view.tileWidth;
    const double height = view.tileHeight;
    // Lines of hexes are a whole number of pixels apart.
    const auto pitch = [&](int extent) { return std::max(1, (extent - view.hexSide) / 2 + view.hexSide) / hexPitch; };
    // So is the shift of half a hex, which leaves out an odd pixel.
    const auto even = [](int extent) { return std::max(1.0, extent - extent % 2 + 0.0); };
    if (!isHex(topology)) {
        return view.isometric ? Point{width / 2, height / 2} : Point{width, height};
    }
    return isFlatTop(topology) ? Point{pitch(view.tileWidth), even(view.tileHeight)}
                               : Point{even(view.tileWidth), pitch(view.tileHeight)};
}

/// A vector of the plane in the pixels of such a view.
constexpr Point pixelsOf(Topology topology, const View& view, Point vector) {
    const Point unit = pixelsInUnit(topology, view);
    const Point turned = view.isometric && !isHex(topology) ? Point{vector.x - vector.y, vector.x + vector.y} : vector;
    return {turned.x * unit.x, turned.y * unit.y};
}

/// What a cell measures in pictures and exports of a level that has no tile size and no tileset.
constexpr int usualTilePixels = 32;

} // namespace navkiln
