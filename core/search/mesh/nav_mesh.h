#pragma once

#include "core/search/mesh/rectangles.h"

#include <optional>
#include <string>

namespace navkiln {

/// Empty when the grid can have a mesh.
std::string whyNoMesh(const GridShape& shape);

/// Rectangles of one cost over the places where an agent can stand. It never changes, so threads can share one.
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
        Polygon to = 0;
        Move move;
    };

    /// The boxes are an exact cover of a square grid.
    NavMesh(const CostGrid& grid, std::vector<CellRect> boxes);
    /// Throws UnfitSearch and Stopped.
    NavMesh(const CostGrid& grid, const MeshSeams& seams, StopToken stop = {});

    const CostGrid& grid() const { return grid_; }
    std::span<const CellRect> boxes() const { return boxes_; }
    double costOf(Polygon polygon) const { return grid_.costAt(boxes_[polygon].topLeft()); }
    /// Absent where the agent cannot stand.
    std::optional<Polygon> polygonAt(Cell cell) const;

    /// Its corners and the ends of its portals, so that neighbours share whole edges. Anticlockwise on the screen.
    std::vector<Cell> outlineOf(Polygon polygon) const;

    std::span<const Portal> portals() const { return portals_; }
    /// Indices in portals().
    std::span<const std::uint32_t> portalsOf(Polygon polygon) const {
        return std::span(portalLists_)
            .subspan(firstInLists_[polygon], firstInLists_[polygon + 1] - firstInLists_[polygon]);
    }
    /// In the order of the polygons that they start in.
    std::span<const Hop> hops() const { return hops_; }
    std::span<const Hop> hopsFrom(Polygon polygon) const;

    std::size_t bytes() const;

private:
    void findPortals(std::span<const Polygon> polygonOf);
    void listPortals();
    void findHops(std::span<const Polygon> polygonOf);

    CostGrid grid_;
    std::vector<CellRect> boxes_;
    std::vector<Portal> portals_;
    std::vector<std::uint32_t> portalLists_;
    std::vector<std::uint32_t> firstInLists_;
    std::vector<Hop> hops_;
};

} // namespace navkiln
