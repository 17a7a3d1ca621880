#pragma once

#include "core/grid/plane.h"
#include "core/runtime/include/navkiln/runtime.h"

namespace navkiln::runtime {

/// Between the plane and the game's own coordinates.
struct Placement {
    Topology topology = Topology::Square8;
    Point origin;
    double cellSize = 1;

    navkiln_point toWorld(Point point) const { return {origin.x + point.x * cellSize, origin.y + point.y * cellSize}; }
    navkiln_point centre(Cell cell) const { return toWorld(centreOf(topology, cell)); }

    /// What is not a number, or very far away, becomes a place off the map.
    Point toPlane(navkiln_point point) const {
        const auto kept = [](double value) { return std::abs(value) < 1e8 ? value : -1e8; };
        return {kept((point.x - origin.x) / cellSize), kept((point.y - origin.y) / cellSize)};
    }
};

} // namespace navkiln::runtime
