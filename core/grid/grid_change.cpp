#include "core/grid/grid_change.h"

#include <cstring>
#include <iterator>

namespace navkiln {
namespace {

/// Without their ids, which shift when another link is removed.
std::vector<Move> sortedLinkEdges(const CostGrid& grid) {
    std::vector<Move> edges;
    grid.forEachLinkEdge([&](const Move& edge) { edges.push_back({edge.from, edge.to, edge.cost}); });
    std::ranges::sort(edges);
    return edges;
}

/// Absent once there are more than the map has.
std::optional<std::vector<CellIndex>> cellsAroundDifferences(const CostGrid& before, const CostGrid& after,
                                                             CellRect area) {
    const Layout& layout = after.layout();
    const GridShape& shape = after.shape();
    const bool isNumberedAlike = before.classCosts() == after.classCosts();
    std::vector<CellIndex> cells;
    for (int y = area.top; y < area.bottom && cells.size() <= layout.size(); ++y) {
        const CellIndex row = layout.indexOf({area.left, y});
        if (isNumberedAlike && std::memcmp(before.classes() + row, after.classes() + row, area.width()) == 0) {
            continue;
        }
        for (Cell cell{area.left, y}; cell.x < area.right; ++cell.x) {
            if (before.costAt(cell) == after.costAt(cell)) {
                continue;
            }
            cells.push_back(layout.indexOf(cell));
            for (int direction = 0; direction < directionCount(shape.topology); ++direction) {
                if (const Cell next = neighbour(shape.topology, cell, direction); shape.contains(next)) {
                    cells.push_back(layout.indexOf(next));
                }
            }
        }
    }
    return cells.size() <= layout.size() ? std::optional(std::move(cells)) : std::nullopt;
}

} // namespace

GridChange::GridChange(const CostGrid& before, const CostGrid& after) {
    if (before.classes() == after.classes()) { // Copies of a grid share their arrays.
        return;
    }
    auto found = before.shape() == after.shape() ? cellsAroundDifferences(before, after, after.editedSince(before))
                                                 : std::nullopt;
    isEverything = !found;
    if (found) {
        NAVKILN_ASSERT(found == cellsAroundDifferences(before, after, after.shape().bounds()));
        cells = *std::move(found);
        std::vector<Move> edges;
        std::ranges::set_symmetric_difference(sortedLinkEdges(before), sortedLinkEdges(after),
                                              std::back_inserter(edges));
        for (const Move& edge : edges) {
            cells.insert(cells.end(), {after.layout().indexOf(edge.from), after.layout().indexOf(edge.to)});
        }
    }
}

} // namespace navkiln
