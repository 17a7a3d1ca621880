#include "core/search/mesh/nav_mesh.h"

#include "core/search/kernels/large_array.h"
#include "core/search/queries/path.h"

#include <numeric>

namespace navkiln {
namespace {

std::vector<CellRect> squareCover(const CostGrid& grid, const MeshSeams& seams, StopToken stop) {
    if (const std::string refusal = whyNoMesh(grid.shape()); !refusal.empty()) {
        throw UnfitSearch(refusal);
    }
    return coverWithRectangles(grid, seams, stop);
}

} // namespace

std::string whyNoMesh(const GridShape& shape) {
    return isHex(shape.topology) ? "a navigation mesh needs a square grid, because hexes do not join into convex "
                                   "polygons, and this one is " +
                                       nameOf(shape.topology)
                                 : "";
}

NavMesh::NavMesh(const CostGrid& grid, const MeshSeams& seams, StopToken stop)
    : NavMesh(grid, squareCover(grid, seams, stop)) {}

NavMesh::NavMesh(const CostGrid& grid, std::vector<CellRect> boxes) : grid_(grid), boxes_(std::move(boxes)) {
    std::vector<Polygon> polygonOf(grid.shape().cellCount());
    for (Polygon polygon = 0; polygon < boxes_.size(); ++polygon) {
        const CellRect box = boxes_[polygon];
        for (int y = box.top; y < box.bottom; ++y) {
            std::fill_n(&polygonOf[grid.shape().offsetOf({box.left, y})], box.width(), polygon);
        }
    }
    findPortals(polygonOf);
    listPortals();
    findHops(polygonOf);
    boxes_.shrink_to_fit();
    portals_.shrink_to_fit();
}

void NavMesh::findPortals(std::span<const Polygon> polygonOf) {
    // A corner of the grid has the coordinates of the cell below and to the right of it.
    const auto followEdge = [&](Polygon polygon, Cell corner, Cell along, int length) {
        for (; length > 0; --length, corner = corner + along) {
            const int side = along.x; // East across an upright edge, and south across a level one.
            const std::array leadsOut{grid_.canStep(corner - squareDirections[side], side),
                                      grid_.canStep(corner, side + 2)};
            if (!leadsOut[0] && !leadsOut[1]) {
                continue;
            }
            const std::array sides{polygon, polygonOf[grid_.shape().offsetOf(corner)]};
            if (portals_.empty() || portals_.back().sides != sides || portals_.back().to != corner ||
                portals_.back().leadsOut != leadsOut) {
                portals_.push_back({sides, corner, corner, leadsOut});
            }
            portals_.back().to = corner + along;
        }
    };
    for (Polygon polygon = 0; polygon < boxes_.size(); ++polygon) {
        const CellRect box = boxes_[polygon];
        followEdge(polygon, {box.right, box.top}, {0, 1}, box.height());
        followEdge(polygon, {box.left, box.bottom}, {1, 0}, box.width());
    }
}

void NavMesh::listPortals() {
    firstInLists_.resize(boxes_.size() + 1);
    for (const Portal& portal : portals_) {
        ++firstInLists_[portal.sides[0]];
        ++firstInLists_[portal.sides[1]];
    }
    std::partial_sum(firstInLists_.begin(), firstInLists_.end(), firstInLists_.begin());
    portalLists_.resize(2 * portals_.size());
    for (auto index = static_cast<std::uint32_t>(portals_.size()); index-- > 0;) {
        for (const Polygon polygon : portals_[index].sides) {
            portalLists_[--firstInLists_[polygon]] = index;
        }
    }
}

void NavMesh::findHops(std::span<const Polygon> polygonOf) {
    const GridShape& shape = grid_.shape();
    const auto add = [&](const Move& move) {
        hops_.push_back({polygonOf[shape.offsetOf(move.from)], polygonOf[shape.offsetOf(move.to)], move});
    };
    grid_.forEachLinkEdge(add);
    if (squeezesBetweenWalls(shape)) {
        forEachCell(shape, [&](Cell cell, std::size_t) {
            for (int diagonal = 4; diagonal < 8; ++diagonal) {
                if (const Cell to = cell + squareDirections[diagonal]; grid_.needsStep(cell, diagonal)) {
                    add({cell, to, std::numbers::sqrt2 * (grid_.costAt(cell) + grid_.costAt(to)) / 2});
                }
            }
        });
    }
    std::ranges::stable_sort(hops_, {}, &Hop::from);
}

std::optional<NavMesh::Polygon> NavMesh::polygonAt(Cell cell) const {
    for (int top = cell.y; grid_.canStand({cell.x, top}) && top > cell.y - largestPolygonSide; --top) {
        const auto after = std::ranges::upper_bound(boxes_, std::pair(top, cell.x), {},
                                                    [](CellRect box) { return std::pair(box.top, box.left); });
        if (after != boxes_.begin() && after[-1].contains(cell)) {
            return static_cast<Polygon>(after - 1 - boxes_.begin());
        }
    }
    return std::nullopt;
}

std::vector<Cell> NavMesh::outlineOf(Polygon polygon) const {
    const CellRect box = boxes_[polygon];
    std::vector<Cell> outline{
        {box.left, box.top}, {box.left, box.bottom}, {box.right, box.bottom}, {box.right, box.top}};
    for (const std::uint32_t portal : portalsOf(polygon)) {
        outline.insert(outline.end(), {portals_[portal].from, portals_[portal].to});
    }
    std::ranges::sort(outline, {}, [&](Cell corner) {
        const int fromTopLeft = corner.x - box.left + corner.y - box.top;
        return corner.x == box.left || corner.y == box.bottom ? fromTopLeft
                                                              : 2 * (box.width() + box.height()) - fromTopLeft;
    });
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    return outline;
}

std::span<const NavMesh::Hop> NavMesh::hopsFrom(Polygon polygon) const {
    const auto found = std::ranges::equal_range(hops_, polygon, {}, &Hop::from);
    return {found.begin(), found.end()};
}

std::size_t NavMesh::bytes() const {
    return bytesOf(boxes_) + bytesOf(portals_) + bytesOf(portalLists_) + bytesOf(firstInLists_) + bytesOf(hops_);
}

} // namespace navkiln
