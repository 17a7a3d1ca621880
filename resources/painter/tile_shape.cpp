#include "resources/painter/tile_shape.h"

#include <algorithm>
#include <cmath>

namespace navkiln::painter {
namespace {

double fromSegment(Point point, Point a, Point b) {
    const double along = std::clamp(dot(point - a, b - a) / dot(b - a, b - a), 0.0, 1.0);
    return lengthOf(point - a - (b - a) * along);
}

/// Whether the point is in the wedge that opens clockwise from one vector to the other.
bool inWedge(Point point, Point from, Point to) {
    return from.x * point.y >= from.y * point.x && point.x * to.y >= point.y * to.x;
}

} // namespace

TileShape::TileShape(Topology topology, unsigned joined)
    : topology_(topology), joined_(joined), corners_(cellCorners(topology)) {
    for (int side = 0; side < sides(); ++side) {
        steps_.push_back(corners_[side] + cornerAfter(side));
    }
}

bool TileShape::joinsCorner(int side) const {
    return joins(side) && joins(side + 1) && (isHex(topology_) || (joined_ >> (4 + side) & 1U));
}

double TileShape::insideCell(Point point) const {
    double inside = 0.5;
    for (const Point& outward : steps_) {
        inside = std::min(inside, 0.5 - dot(point, outward));
    }
    return inside;
}

double TileShape::depth(Point point, double roundness) const {
    return isHex(topology_) ? hexDepth(point) : squareDepth(point, roundness);
}

double TileShape::squareDepth(Point point, double roundness) const {
    double depth = 0.5;
    for (int side = 0; side < 4; ++side) {
        const double u = 0.5 - dot(point, step(side));
        const double v = 0.5 - dot(point, step(side + 1));
        if (!joins(side) && !joins(side + 1)) {
            // A bend that is alone in its tile may take all of it, which smooths a staircase of cells.
            const double radius = roundness * (joins(side + 2) && joins(side + 3) ? 1 : 0.5);
            depth = std::min({depth, u, v, radius > std::max(u, v) ? radius - lengthOf({radius - u, radius - v}) : u});
        } else if (!joins(side)) {
            depth = std::min(depth, u);
        } else if (joins(side + 1) && !joinsCorner(side)) {
            depth = std::min(depth, lengthOf({std::max(u, 0.0), std::max(v, 0.0)}));
        }
    }
    return depth;
}

double TileShape::hexDepth(Point point) const {
    double depth = 0.5;
    for (int side = 0; side < 6; ++side) {
        if (joins(side)) {
            continue;
        }
        const bool beyond = dot(point, step(side)) > 0.5 && inWedge(point, corners_[side], cornerAfter(side));
        depth = std::min(depth, beyond ? 0 : fromSegment(point, corners_[side], cornerAfter(side)));
        if (!joins(side + 1) && inWedge(point, step(side), step(side + 1))) {
            depth = std::min(depth, 0.5 - lengthOf(point));
        }
    }
    return depth;
}

double TileShape::fromSpine(Point point) const {
    double distance = lengthOf(point);
    for (int side = 0; side < sides(); ++side) {
        if (joinsCorner(side) && inWedge(point, step(side), step(side + 1))) {
            return 0;
        }
        if (joins(side)) {
            distance = std::min(distance, fromSegment(point, {}, step(side)));
        }
    }
    return distance;
}

Point TileShape::openAxis() const {
    // Doubling the angles makes opposite sides add up. The small start settles a tie.
    Point doubled{-0.01, 0};
    for (int side = 0; side < sides(); ++side) {
        if (!joins(side)) {
            const auto [x, y] = step(side);
            doubled = doubled + Point{x * x - y * y, 2 * x * y};
        }
    }
    const double angle = std::atan2(doubled.y, doubled.x) / 2;
    return {std::cos(angle), std::sin(angle)};
}

} // namespace navkiln::painter
