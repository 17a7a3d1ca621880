#pragma once

#include "core/base/stop.h"
#include "core/search/kernels/tiling.h"
#include "core/search/mesh/rectangles.h"

#include <optional>
#include <string>

namespace navkiln {

/// Empty when the grid can have a mesh.
std::string whyNoMesh(const GridShape& shape);

/// Rectangles of one cost over the places where an agent can stand. None crosses the border of a tile, so a change
/// costs only the tiles that it touches. Threads can share one.
class NavMesh {
public:
    using Polygon = std::uint32_t;

    /// A stretch of edge that two polygons share and that can be crossed, from its top or left end.
    struct Portal {
        std::array<Polygon, 2> sides; ///< The one above or to the left comes first.
        Cell from;
        Cell to;
        std::array<bool, 2> leadsOut{}; ///< Of each of its sides. A one-way fence bars one.

        bool leadsOutOf(Polygon polygon) const { return leadsOut[sides[0] == polygon ? 0 : 1]; }
        bool isUpright() const { return from.x == to.x; }
        int length() const { return to.x - from.x + to.y - from.y; }
        Polygon beyond(Polygon polygon) const { return sides[sides[0] == polygon ? 1 : 0]; }
    };

    /// A way with no edge to cross: a link, or a diagonal step between two walls.
    struct Hop {
        Polygon from = 0;
        Move move;
    };

    /// The boxes are an exact cover of a square grid, in row-major order, for which fitsTiles() holds.
    NavMesh(const CostGrid& grid, std::span<const CellRect> boxes);
    /// Throws UnfitSearch and Stopped.
    NavMesh(const CostGrid& grid, const MeshSeams& seams, StopToken stop = {});

    static bool fitsTiles(const GridShape& shape, std::span<const CellRect> boxes);

    /// Covers the tiles that a change touches again. Searches then give what they would on a new mesh, but boxes() and
    /// portals() may also hold some that are no longer in use.
    void update(const CostGrid& grid, const MeshSeams& seams, const GridChange& change);

    const CostGrid& grid() const { return grid_; }
    /// No way costs less than this for each unit of its length.
    double cheapestRate() const { return cheapestRate_; }
    /// Tile by tile.
    std::span<const CellRect> boxes() const { return boxes_; }
    double costOf(Polygon polygon) const { return grid_.costAt(boxes_[polygon].topLeft()); }
    /// Absent where the agent cannot stand.
    std::optional<Polygon> polygonAt(Cell cell) const;

    /// Its corners and the ends of its portals, so that neighbours share whole edges. Anticlockwise on the screen.
    std::vector<Cell> outlineOf(Polygon polygon) const;

    std::span<const Portal> portals() const { return portals_; }
    /// Indices in portals(), in an order that depends only on where they lie.
    std::span<const std::uint32_t> portalsOf(Polygon polygon) const {
        return std::span(portalLists_).subspan(lists_[polygon].first, lists_[polygon].count);
    }
    /// In the order of the polygons that they start in.
    std::vector<Hop> hops() const;
    std::span<const Hop> hopsFrom(Polygon polygon) const;

    std::size_t bytes() const;

private:
    struct Range {
        std::uint32_t first = 0;
        std::uint32_t count = 0;

        bool contains(std::uint32_t index) const { return index - first < count; }
    };

    struct Tile {
        Range polygons;
        std::vector<Hop> hops;
        double cheapestRate = blockedCost;
    };

    class TileBuilder;

    explicit NavMesh(const CostGrid& grid);
    /// Appends the polygons and their portals. Those that the tile had are left behind, unused.
    void setTile(int number, std::span<const CellRect> boxes);
    void findCheapestRate();
    void finishBuilding();

    CostGrid grid_;
    Tiling tiling_;
    std::vector<Tile> tiles_;
    LargeArray<CellRect> boxes_;
    LargeArray<Portal> portals_;
    LargeArray<std::uint32_t> portalLists_;
    LargeArray<Range> lists_; ///< In portalLists_, for each polygon.
    std::size_t unusedPolygons_ = 0;
    double cheapestRate_ = blockedCost;
};

} // namespace navkiln
