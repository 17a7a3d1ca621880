#include "core/level/edits/fence_figures.h"

#include <limits>

namespace navkiln {
namespace {

constexpr double sameCorner = 1e-6;
/// In cells. A shorter drag is a click, and a press this near to a corner starts there.
constexpr double snapReach = 0.3;

bool facesForwards(Point normal) {
    return std::abs(normal.y) > sameCorner ? normal.y > 0 : normal.x > 0;
}

Point cornerNearest(Topology topology, Point point) {
    const auto [one, other] = endsOfSide(topology, sideNearest(topology, point));
    return lengthOf(one - point) <= lengthOf(other - point) ? one : other;
}

/// The sides that start at a corner, each from the cell on its right.
std::vector<Fence> sidesFrom(Topology topology, Point corner) {
    std::vector<Fence> sides;
    forEachCell(CellRect::spanning(cellAt(topology, corner), cellAt(topology, corner)).grown(1), [&](Cell cell) {
        for (int side = 0; side < sideCount(topology); ++side) {
            if (lengthOf(endsOfSide(topology, {cell, side})[0] - corner) < sameCorner) {
                sides.push_back({cell, side});
            }
        }
    });
    return sides;
}

} // namespace

std::array<Point, 2> endsOfSide(Topology topology, const Fence& fence) {
    const Point normal = sideNormal(topology, fence.side);
    const Point middle = centreOf(topology, fence.cell) + normal * 0.5;
    const Point half = rightOf(normal) * (isHex(topology) ? 0.25 / hexPitch : 0.5);
    return {middle - half, middle + half};
}

Fence sideNearest(Topology topology, Point point) {
    Fence nearest{cellAt(topology, point)};
    const Point offset = point - centreOf(topology, nearest.cell);
    for (int side = 1; side < sideCount(topology); ++side) {
        if (dot(offset, sideNormal(topology, side)) > dot(offset, sideNormal(topology, nearest.side))) {
            nearest.side = side;
        }
    }
    return facesForwards(sideNormal(topology, nearest.side)) ? nearest : nearest.fromBeyond(topology);
}

std::vector<Fence> sidesAlong(Topology topology, Point from, Point to) {
    const Point end = cornerNearest(topology, to);
    Point start = cornerNearest(topology, from);
    if (lengthOf(start - from) > snapReach) {
        // The press was on a side, which belongs to the line.
        const auto [one, other] = endsOfSide(topology, sideNearest(topology, from));
        start = lengthOf(one - to) > lengthOf(other - to) ? one : other;
    }
    if (lengthOf(to - from) < snapReach || lengthOf(end - start) < sameCorner) {
        return {sideNearest(topology, from)};
    }
    const Point across = rightOf(normalised(end - start));
    std::vector<Fence> line;
    for (Point corner = start; lengthOf(end - corner) > sameCorner;) {
        const auto stray = [&](const Fence& side) {
            const Point next = endsOfSide(topology, side)[1];
            return lengthOf(end - next) < lengthOf(end - corner) - sameCorner ? std::abs(dot(next - start, across))
                                                                              : std::numeric_limits<double>::infinity();
        };
        const Fence side = std::ranges::min(sidesFrom(topology, corner), {}, stray);
        corner = endsOfSide(topology, side)[1];
        line.push_back(facesForwards(across) ? side.fromBeyond(topology) : side);
    }
    return line;
}

std::vector<Fence> sidesAround(Topology topology, CellRect box) {
    std::vector<Fence> sides;
    for (int y = box.top; y < box.bottom; ++y) {
        const bool isWholeRow = y == box.top || y == box.bottom - 1;
        for (int x = box.left; x < box.right; x = isWholeRow ? x + 1 : std::max(x + 1, box.right - 1)) {
            for (int side = 0; side < sideCount(topology); ++side) {
                if (!box.contains(neighbour(topology, {x, y}, side))) {
                    sides.push_back({{x, y}, side});
                }
            }
        }
    }
    return sides;
}

} // namespace navkiln
