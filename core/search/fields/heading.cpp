#include "core/search/fields/heading.h"

namespace navkiln {

Point headingThroughCorner(Cell cell, int diagonal, Point position) {
    const Point sign{1.0 * squareDirections[diagonal].x, 1.0 * squareDirections[diagonal].y};
    const Point way = centreOf(Topology::Square8, cell) + sign * 0.5 - position;
    const Point left{way.x * sign.x, way.y * sign.y};
    constexpr double atCorner = 1e-9;
    if (std::max(left.x, left.y) < atCorner) {
        return normalised(sign);
    }
    // A line that grazes a side would end, after rounding, in the cell beyond that side. So first step away from it.
    if (2 * left.x < left.y) {
        return {-sign.x, 0};
    }
    return 2 * left.y < left.x ? Point{0, -sign.y} : normalised(way);
}

Point headingAcrossHex(Topology topology, Cell cell, Cell next, Point position) {
    const Point step = centreOf(topology, next) - centreOf(topology, cell);
    const Point way = normalised(centreOf(topology, next) - position);
    constexpr double grazingSine = 0.48; // A side's is a half.
    return std::abs(dot(way, rightOf(step))) < grazingSine
               ? way
               : normalised(centreOf(topology, cell) + step * 0.75 - position);
}

} // namespace navkiln
