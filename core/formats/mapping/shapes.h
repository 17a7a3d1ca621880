#pragma once

#include "core/level/fences.h"

#include <QPolygonF>

#include <span>

// Which cells and sides a shape takes. Objects, tile objects and the collision shapes of tiles all ask here.

namespace navkiln {

/// A polygon or a line, in the plane.
struct Shape {
    QPolygonF points;
    bool isClosed = true;
};

/// What a solid shape blocks.
struct Obstruction {
    std::vector<Cell> cells;   ///< Those whose centres it holds.
    std::vector<Fence> fences; ///< Between two other cells, wherever it lies between their centres. So it never leaks.
};

/// Whether a centre that lies on a shape's very edge is inside. A box of one cell that is shifted by half must take one
/// cell and not two, but a tile whose shape fills half of it is a wall whichever half that is.
enum class OnEdge { TopAndLeft, Always };

/// Only the cells in `within` are looked at.
Obstruction obstructionOf(Topology topology, std::span<const Shape> shapes, CellRect within,
                          OnEdge onEdge = OnEdge::TopAndLeft);

/// The cells whose centres the shapes hold. Where that is none, or a shape is a line, those that it passes through.
std::vector<Cell> cellsUnder(Topology topology, std::span<const Shape> shapes, CellRect within);

/// Those, and every cell that an outline passes through.
std::vector<Cell> cellsTouched(Topology topology, std::span<const Shape> shapes, CellRect within);

/// The sides between centres that an outline parts, each from the cell on its left as it runs.
std::vector<Fence> sidesCrossed(Topology topology, const Shape& shape, CellRect within);

/// The cell that holds a point, however far off the map that is.
Cell cellUnder(Topology topology, QPointF point);

QPointF planeCentre(Topology topology, Cell cell);

} // namespace navkiln
