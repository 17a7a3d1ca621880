#include "core/formats/mapping/shapes.h"

#include "core/grid/plane.h"

#include <QLineF>
#include <QRectF>

namespace navkiln {
namespace {

/// Centres are moved by this hair, at a slope that no drawn line has, so that none lies exactly on an outline.
constexpr QPointF nudge(1.7e-5, 1.1e-5);

template <typename Item>
std::vector<Item> distinct(std::vector<Item> items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

template <typename Visit>
void forEachEdge(const Shape& shape, Visit visit) {
    const qsizetype count = shape.points.size();
    for (qsizetype index = shape.isClosed ? 0 : 1; index < count; ++index) {
        visit(QLineF(shape.points[(index + count - 1) % count], shape.points[index]));
    }
}

/// The cells of an edge at points a quarter of a cell apart. Only the part near `within` costs time.
std::vector<Cell> cellsOnEdge(Topology topology, QLineF edge, CellRect within) {
    const QRectF near(planeCentre(topology, within.topLeft()) - QPointF(3, 3),
                      planeCentre(topology, {within.right, within.bottom}) + QPointF(3, 3));
    const auto part = partWithin({edge.x1(), edge.y1()}, {edge.x2(), edge.y2()}, {near.left(), near.top()},
                                 {near.right(), near.bottom()});
    std::vector<Cell> cells;
    const int samples = part ? 1 + static_cast<int>(4 * edge.length() * (part->second - part->first)) : 0;
    for (int sample = 0; sample < samples; ++sample) {
        const Cell cell =
            cellUnder(topology, edge.pointAt(std::lerp(part->first, part->second, (sample + 0.5) / samples)));
        if (cells.empty() || cells.back() != cell) {
            cells.push_back(cell);
        }
    }
    return cells;
}

bool holdsCentre(Topology topology, const Shape& shape, Cell cell, OnEdge onEdge) {
    const auto holds = [&](QPointF shift) {
        return shape.points.containsPoint(planeCentre(topology, cell) + shift, Qt::OddEvenFill);
    };
    const QPointF turned(nudge.y(), -nudge.x());
    return shape.isClosed &&
           (holds(nudge) || (onEdge == OnEdge::Always && (holds(-nudge) || holds(turned) || holds(-turned))));
}

std::vector<Cell> cellsInside(Topology topology, std::span<const Shape> shapes, CellRect within, OnEdge onEdge) {
    std::vector<Cell> cells;
    for (const Shape& shape : shapes) {
        const QRectF box = shape.points.boundingRect();
        const CellRect around =
            CellRect::spanning(cellUnder(topology, box.topLeft()), cellUnder(topology, box.bottomRight())).grown(1);
        forEachCell(shape.isClosed ? around.intersected(within) : CellRect(), [&](Cell cell) {
            if (holdsCentre(topology, shape, cell, onEdge)) {
                cells.push_back(cell);
            }
        });
    }
    return cells;
}

/// Without the cells that a closed outline only grazes from outside.
void addOutlineCells(Topology topology, Shape shape, CellRect within, std::vector<Cell>& cells) {
    const QPointF middle = shape.points.boundingRect().center();
    for (QPointF& point : shape.isClosed ? std::span(shape.points) : std::span<QPointF>()) {
        point += (middle - point) * 1e-4;
    }
    forEachEdge(shape, [&](QLineF edge) {
        std::ranges::copy_if(cellsOnEdge(topology, edge, within), std::back_inserter(cells),
                             [&](Cell cell) { return within.contains(cell); });
    });
}

} // namespace

Cell cellUnder(Topology topology, QPointF point) {
    constexpr double farthest = 1 << 28;
    return cellAt(topology, {std::clamp(point.x(), -farthest, farthest), std::clamp(point.y(), -farthest, farthest)});
}

QPointF planeCentre(Topology topology, Cell cell) {
    const Point centre = centreOf(topology, cell);
    return {centre.x, centre.y};
}

std::vector<Fence> sidesCrossed(Topology topology, const Shape& shape, CellRect within) {
    std::vector<Fence> sides;
    forEachEdge(shape, [&](QLineF edge) {
        for (const Cell passed : cellsOnEdge(topology, edge, within)) {
            // A sample can miss a cell whose corner the edge clips, but never both cells of a side that it parts.
            for (int side = 0; side < sideCount(topology); ++side) {
                const Fence fence{passed, side};
                const Cell beyond = neighbour(topology, passed, side);
                const QLineF step(planeCentre(topology, passed) + nudge, planeCentre(topology, beyond) + nudge);
                if ((within.contains(passed) || within.contains(beyond)) &&
                    step.intersects(edge) == QLineF::BoundedIntersection) {
                    sides.push_back(edge.dx() * step.dy() - edge.dy() * step.dx() > 0 ? fence
                                                                                      : fence.fromBeyond(topology));
                }
            }
        }
    });
    return distinct(std::move(sides));
}

Obstruction obstructionOf(Topology topology, std::span<const Shape> shapes, CellRect within, OnEdge onEdge) {
    Obstruction obstruction{cellsInside(topology, shapes, within, onEdge)};
    const auto isHeld = [&](Cell cell) {
        return std::ranges::any_of(shapes,
                                   [&](const Shape& shape) { return holdsCentre(topology, shape, cell, onEdge); });
    };
    for (const Shape& shape : shapes) {
        std::ranges::copy_if(
            sidesCrossed(topology, shape, within), std::back_inserter(obstruction.fences),
            [&](const Fence& fence) { return !isHeld(fence.cell) && !isHeld(fence.fromBeyond(topology).cell); });
    }
    return obstruction;
}

std::vector<Cell> cellsUnder(Topology topology, std::span<const Shape> shapes, CellRect within) {
    std::vector<Cell> cells = cellsInside(topology, shapes, within, OnEdge::TopAndLeft);
    const bool holdsNone = cells.empty();
    for (const Shape& shape : shapes) {
        if (holdsNone || !shape.isClosed) {
            addOutlineCells(topology, shape, within, cells);
        }
    }
    return distinct(std::move(cells));
}

std::vector<Cell> cellsTouched(Topology topology, std::span<const Shape> shapes, CellRect within) {
    std::vector<Cell> cells = cellsInside(topology, shapes, within, OnEdge::TopAndLeft);
    for (const Shape& shape : shapes) {
        addOutlineCells(topology, shape, within, cells);
    }
    return distinct(std::move(cells));
}

} // namespace navkiln
