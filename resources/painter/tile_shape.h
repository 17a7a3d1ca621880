#pragma once

#include "core/grid/plane.h"

namespace navkiln::painter {

/// One tile of a pattern. Points are offsets from the cell's centre, in cells.
///
/// Near a border, every distance here depends only on the cells that touch that border. So two tiles that can lie
/// side by side agree along it, and art that is a function of these distances has no seam.
class TileShape {
public:
    /// Bit d of `joined` is set when the neighbour in direction d has the same terrain.
    TileShape(Topology topology, unsigned joined);

    Topology topology() const { return topology_; }
    int sides() const { return sideCount(topology_); }
    bool joins(int side) const { return joined_ >> (side % sides()) & 1U; }
    /// Whether all the cells are joined that meet at the corner after this side.
    bool joinsCorner(int side) const;
    /// From the centre to that of the neighbour across this side.
    Point step(int side) const { return steps_[side % sides()]; }
    Point cornerAfter(int side) const { return corners_[(side + 1) % sides()]; }

    /// The distance to the cell's own border; negative outside.
    double insideCell(Point point) const;
    /// The distance to the terrain's edge, up to 0.5, with corners rounded by `roundness` from 0 to 1.
    double depth(Point point, double roundness) const;
    /// Hexes: the distance to the lines and triangles between joined centres, which run straight where borders zigzag.
    double fromSpine(Point point) const;
    /// A unit vector along the line on which the unjoined sides mostly lie.
    Point openAxis() const;

private:
    double squareDepth(Point point, double roundness) const;
    double hexDepth(Point point) const;

    Topology topology_;
    unsigned joined_;
    std::vector<Point> steps_;
    std::vector<Point> corners_;
};

} // namespace navkiln::painter
