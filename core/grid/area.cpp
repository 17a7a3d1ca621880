#include "core/grid/area.h"

#include "core/grid/plane.h"

namespace navkiln {
namespace {

/// The cells around a box from which a side of it may be crossed inwards.
std::vector<Cell> cellsBeside(const CostGrid& grid, CellRect box) {
    const GridShape& shape = grid.shape();
    std::vector<Cell> cells;
    const auto consider = [&](Cell cell) {
        for (int side = 0; shape.contains(cell) && side < sideCount(shape.topology); ++side) {
            if (box.contains(neighbour(shape.topology, cell, side)) && !grid.isFenced(cell, side)) {
                cells.push_back(cell);
                return;
            }
        }
    };
    const CellRect around = box.grown(1);
    for (const CellRect strip : {CellRect{around.left, around.top, around.right, box.top},
                                 CellRect{around.left, box.bottom, around.right, around.bottom},
                                 CellRect{around.left, box.top, box.left, box.bottom},
                                 CellRect{box.right, box.top, around.right, box.bottom}}) {
        forEachCell(strip, consider);
    }
    return cells;
}

} // namespace

std::vector<Cell> positionsAt(const CostGrid& grid, std::span<const Area> areas) {
    const GridShape& shape = grid.shape();
    std::vector<Cell> all;
    for (const Area& area : areas) {
        const auto first = std::ssize(all);
        const CellRect box = area.box.intersected(shape.bounds());
        forEachCell(box, [&](Cell cell) { all.push_back(cell); });
        if (area.isReachedFromBeside) {
            for (const Cell cell : positionsOver(shape.topology, cellsBeside(grid, box), grid.agentSize())) {
                if (shape.contains(cell) && !box.contains(cell)) {
                    all.push_back(cell);
                }
            }
            std::sort(all.begin() + first, all.end(),
                      [&](Cell a, Cell b) { return shape.offsetOf(a) < shape.offsetOf(b); });
            all.erase(std::unique(all.begin() + first, all.end()), all.end());
        }
    }
    return all;
}

std::vector<Cell> placesOf(const CostGrid& grid, std::span<const Area> areas) {
    std::vector<Cell> cells = positionsAt(grid, areas);
    std::erase_if(cells, [&](Cell cell) { return !grid.canStand(cell); });
    return cells;
}

std::vector<Cell> placesOf(const CostGrid& grid, const Area& area) {
    return placesOf(grid, std::span(&area, 1));
}

Cell startOf(const CostGrid& grid, const Area& area) {
    const Topology topology = grid.shape().topology;
    const CellRect box = area.box.intersected(grid.shape().bounds());
    const Point middle =
        (centreOf(topology, box.topLeft()) + centreOf(topology, {box.right - 1, box.bottom - 1})) * 0.5;
    Cell nearest = area.box.topLeft();
    double least = blockedCost;
    for (const Cell place : placesOf(grid, area)) {
        if (const double distance = lengthOf(centreOf(topology, place) - middle); distance < least - 1e-9) {
            least = distance;
            nearest = place;
        }
    }
    return nearest;
}

} // namespace navkiln
