#include "core/search/mesh/nav_mesh.h"

#include "core/base/large_array.h"
#include "core/grid/plane.h"
#include "core/search/queries/path.h"

#include <iterator>

namespace navkiln {
namespace {

/// Tiles are 128 cells across.
constexpr int meshTileBits = 7;

} // namespace

std::string whyNoMesh(const GridShape& shape) {
    return isHex(shape.topology) ? "a navigation mesh needs a square grid, because hexes do not join into convex "
                                   "polygons, and this one is " +
                                       nameOf(shape.topology)
                                 : "";
}

/// Joins one tile's new polygons to each other, and to those of the tiles around it.
class NavMesh::TileBuilder {
public:
    TileBuilder(NavMesh& mesh, int number)
        : mesh_(mesh), grid_(mesh.grid_), tile_(mesh.tiles_[number]), area_(mesh.tiling_.boxOf(number)),
          polygonOf_(static_cast<std::size_t>(area_.width()) * area_.height()) {
        for (Polygon polygon = tile_.polygons.first; polygon < mesh.boxes_.size(); ++polygon) {
            const CellRect box = mesh.boxes_[polygon];
            for (int y = box.top; y < box.bottom; ++y) {
                std::fill_n(&polygonOf_[slotOf({box.left, y})], box.width(), polygon);
            }
        }
    }

    void findPortals() {
        for (Polygon polygon = tile_.polygons.first; polygon < mesh_.boxes_.size(); ++polygon) {
            const CellRect box = mesh_.boxes_[polygon];
            followEdge({box.right, box.top}, {0, 1}, box.height());
            followEdge({box.left, box.bottom}, {1, 0}, box.width());
            followEdge(box.topLeft(), {0, 1}, box.left == area_.left ? box.height() : 0);
            followEdge(box.topLeft(), {1, 0}, box.top == area_.top ? box.width() : 0);
        }
    }

    /// `replaced` are the polygons that the tile had.
    void listPortals(Range replaced) {
        std::vector<std::pair<Polygon, std::uint32_t>> entries;
        std::vector<Polygon> around;
        const auto noteSides = [&](std::uint32_t portal) {
            std::ranges::copy_if(mesh_.portals_[portal].sides, std::back_inserter(around),
                                 [&](Polygon side) { return side < tile_.polygons.first && !replaced.contains(side); });
        };
        for (std::uint32_t portal = firstPortal_; portal < mesh_.portals_.size(); ++portal) {
            noteSides(portal);
            for (const Polygon side : mesh_.portals_[portal].sides) {
                entries.emplace_back(side, portal);
            }
        }
        for (Polygon polygon = replaced.first; replaced.contains(polygon); ++polygon) {
            std::ranges::for_each(mesh_.portalsOf(polygon), noteSides);
        }
        for (const Polygon polygon : around) {
            for (const std::uint32_t portal : mesh_.portalsOf(polygon)) {
                if (!replaced.contains(mesh_.portals_[portal].beyond(polygon))) {
                    entries.emplace_back(polygon, portal);
                }
            }
            mesh_.lists_[polygon] = {};
        }

        std::ranges::sort(entries, {}, [&](const auto& entry) {
            const Portal& portal = mesh_.portals_[entry.second];
            return std::uint64_t{entry.first} << 32U |
                   static_cast<unsigned>((portal.from.y * 2 * maxGridSide + portal.from.x) * 2 +
                                         (portal.isUpright() ? 1 : 0));
        });
        mesh_.lists_.resize(mesh_.boxes_.size());
        for (const auto& [polygon, portal] : entries) {
            Range& list = mesh_.lists_[polygon];
            list.first = list.count++ == 0 ? static_cast<std::uint32_t>(mesh_.portalLists_.size()) : list.first;
            mesh_.portalLists_.push_back(portal);
        }
    }

    void findHops() {
        const auto add = [&](const Move& move) {
            tile_.hops.push_back({polygonOf_[slotOf(move.from)], move});
            tile_.cheapestRate =
                std::min(tile_.cheapestRate,
                         move.cost / lengthOf({1.0 * (move.to.x - move.from.x), 1.0 * (move.to.y - move.from.y)}));
        };
        const bool squeezes = squeezesBetweenWalls(grid_.shape());
        forEachCell(squeezes || grid_.hasLinks() ? area_ : CellRect(), [&](Cell cell) {
            grid_.forEachLink<Way::Out>(grid_.layout().indexOf(cell),
                                        [&](const Arc& arc) { add({cell, cell + arc.offset, arc.cost, arc.link}); });
            for (int diagonal = 4; squeezes && diagonal < 8; ++diagonal) {
                if (const Cell to = cell + squareDirections[diagonal]; grid_.needsStep(cell, diagonal)) {
                    add({cell, to, std::numbers::sqrt2 * (grid_.costAt(cell) + grid_.costAt(to)) / 2});
                }
            }
        });
        std::ranges::stable_sort(tile_.hops, {}, &Hop::from);
    }

private:
    std::size_t slotOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y - area_.top) * area_.width() + (cell.x - area_.left);
    }

    /// Absent in a tile that is yet to be built, which will make the portal.
    std::optional<Polygon> polygonAt(Cell cell) {
        if (area_.contains(cell)) {
            return polygonOf_[slotOf(cell)];
        }
        if (!lastOutside_ || !mesh_.boxes_[*lastOutside_].contains(cell)) {
            lastOutside_ = mesh_.polygonAt(cell);
        }
        return lastOutside_;
    }

    /// A corner of the grid has the coordinates of the cell below and to the right of it.
    void followEdge(Cell corner, Cell along, int length) {
        LargeArray<Portal>& portals = mesh_.portals_;
        const std::size_t first = portals.size();
        for (; length > 0; --length, corner = corner + along) {
            const int side = along.x; // East across an upright edge, and south across a level one.
            const Cell before = corner - squareDirections[side];
            const std::array leadsOut{grid_.canStep(before, side), grid_.canStep(corner, side + 2)};
            if (!leadsOut[0] && !leadsOut[1]) {
                continue;
            }
            const std::array found{polygonAt(before), polygonAt(corner)};
            if (!found[0] || !found[1]) {
                continue;
            }
            const std::array sides{*found[0], *found[1]};
            if (portals.size() == first || portals.back().sides != sides || portals.back().to != corner ||
                portals.back().leadsOut != leadsOut) {
                portals.push_back({sides, corner, corner, leadsOut});
            }
            portals.back().to = corner + along;
        }
    }

    NavMesh& mesh_;
    const CostGrid& grid_;
    Tile& tile_;
    CellRect area_;
    std::vector<Polygon> polygonOf_;
    std::uint32_t firstPortal_ = static_cast<std::uint32_t>(mesh_.portals_.size());
    std::optional<Polygon> lastOutside_;
};

NavMesh::NavMesh(const CostGrid& grid) : grid_(grid), tiling_(grid.shape(), meshTileBits), tiles_(tiling_.count()) {}

NavMesh::NavMesh(const CostGrid& grid, const MeshSeams& seams, StopToken stop) : NavMesh(grid) {
    if (const std::string refusal = whyNoMesh(grid.shape()); !refusal.empty()) {
        throwOrAbort(UnfitSearch(refusal));
    }
    for (int number = 0; number < tiling_.count(); ++number) {
        stop.throwIfRequested();
        setTile(number, coverWithRectangles(grid, seams, tiling_.boxOf(number)));
    }
    finishBuilding();
}

NavMesh::NavMesh(const CostGrid& grid, std::span<const CellRect> boxes) : NavMesh(grid) {
    std::vector<std::vector<CellRect>> byTile(tiles_.size());
    for (const CellRect box : boxes) {
        byTile[tiling_.clusterOf(box.topLeft())].push_back(box);
    }
    for (int number = 0; number < tiling_.count(); ++number) {
        setTile(number, byTile[number]);
    }
    finishBuilding();
}

bool NavMesh::fitsTiles(const GridShape& shape, std::span<const CellRect> boxes) {
    const Tiling tiling(shape, meshTileBits);
    return std::ranges::all_of(boxes,
                               [&](CellRect box) { return tiling.boxAround(box.topLeft()).intersected(box) == box; });
}

void NavMesh::update(const CostGrid& grid, const MeshSeams& seams, const GridChange& change) {
    grid_ = grid;
    for (const int number : tiling_.touchedBy(change, grid.layout())) {
        setTile(number, coverWithRectangles(grid, seams, tiling_.boxOf(number)));
    }
    findCheapestRate();
    if (unusedPolygons_ > boxes_.size() / 2) {
        std::vector<CellRect> inUse;
        for (const Tile& tile : tiles_) {
            std::copy_n(boxes_.data() + tile.polygons.first, tile.polygons.count, std::back_inserter(inUse));
        }
        *this = NavMesh(grid, inUse);
    }
}

void NavMesh::setTile(int number, std::span<const CellRect> boxes) {
    const Range replaced = tiles_[number].polygons;
    Tile& tile = tiles_[number] = {{static_cast<Polygon>(boxes_.size()), static_cast<Polygon>(boxes.size())}};
    unusedPolygons_ += replaced.count;
    boxes_.insert(boxes_.end(), boxes.begin(), boxes.end());
    for (const CellRect box : boxes) {
        tile.cheapestRate = std::min(tile.cheapestRate, grid_.costAt(box.topLeft()));
    }
    TileBuilder builder(*this, number);
    builder.findPortals();
    builder.listPortals(replaced);
    builder.findHops();
}

void NavMesh::findCheapestRate() {
    cheapestRate_ = blockedCost;
    for (const Tile& tile : tiles_) {
        cheapestRate_ = std::min(cheapestRate_, tile.cheapestRate);
    }
}

void NavMesh::finishBuilding() {
    findCheapestRate();
    boxes_.shrink_to_fit();
    portals_.shrink_to_fit();
    portalLists_.shrink_to_fit();
    lists_.shrink_to_fit();
}

std::optional<NavMesh::Polygon> NavMesh::polygonAt(Cell cell) const {
    if (!grid_.canStand(cell)) {
        return std::nullopt;
    }
    const Range polygons = tiles_[tiling_.clusterOf(cell)].polygons;
    const std::span boxes = std::span(boxes_).subspan(polygons.first, polygons.count);
    for (int top = cell.y; top > cell.y - largestPolygonSide; --top) {
        const auto after = std::ranges::upper_bound(boxes, std::pair(top, cell.x), {},
                                                    [](CellRect box) { return std::pair(box.top, box.left); });
        if (after != boxes.begin() && after[-1].contains(cell)) {
            return polygons.first + static_cast<Polygon>(after - 1 - boxes.begin());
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

std::vector<NavMesh::Hop> NavMesh::hops() const {
    std::vector<Hop> all;
    for (const Tile& tile : tiles_) {
        all.insert(all.end(), tile.hops.begin(), tile.hops.end());
    }
    return all;
}

std::span<const NavMesh::Hop> NavMesh::hopsFrom(Polygon polygon) const {
    const auto found =
        std::ranges::equal_range(tiles_[tiling_.clusterOf(boxes_[polygon].topLeft())].hops, polygon, {}, &Hop::from);
    return {found.begin(), found.end()};
}

std::size_t NavMesh::bytes() const {
    std::size_t total = bytesOf(tiles_) + bytesOf(boxes_) + bytesOf(portals_) + bytesOf(portalLists_) + bytesOf(lists_);
    for (const Tile& tile : tiles_) {
        total += bytesOf(tile.hops);
    }
    return total;
}

} // namespace navkiln
