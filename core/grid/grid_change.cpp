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

bool liesOnMap(const CostGrid& grid, Cell position) {
    const int reach = grid.agentSize() - 1;
    const int behind = isHex(grid.shape().topology) ? reach : 0;
    return grid.shape().contains(position - Cell{behind, behind}) &&
           grid.shape().contains(position + Cell{reach, reach});
}

/// Absent once there are more than the map has.
std::optional<std::vector<CellIndex>> cellsAroundDifferences(const CostGrid& before, const CostGrid& after,
                                                             CellRect area) {
    const Layout& layout = after.layout();
    const GridShape& shape = after.shape();
    const bool isNumberedAlike = before.classCosts() == after.classCosts();
    const auto barredAt = [](const CostGrid& grid, CellIndex cell) {
        return grid.hasFences() ? grid.barred()[cell] : 0;
    };
    const auto areRowsAlike = [&](const std::uint8_t* one, const std::uint8_t* other, CellIndex row) {
        return one == other ||
               (one != nullptr && other != nullptr && std::memcmp(one + row, other + row, area.width()) == 0);
    };
    std::vector<CellIndex> cells;
    for (int y = area.top; y < area.bottom && cells.size() <= layout.size(); ++y) {
        const CellIndex row = layout.indexOf({area.left, y});
        if (isNumberedAlike && areRowsAlike(before.classes(), after.classes(), row) &&
            areRowsAlike(before.barred(), after.barred(), row)) {
            continue;
        }
        for (Cell cell{area.left, y}; cell.x < area.right; ++cell.x) {
            // What is barred where a large agent would stick out of the map means nothing.
            const CellIndex index = layout.indexOf(cell);
            const bool fits = after.agentSize() == 1 || liesOnMap(after, cell);
            if (before.costAt(cell) == after.costAt(cell) &&
                (!fits || barredAt(before, index) == barredAt(after, index))) {
                continue;
            }
            cells.push_back(index);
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

GridChange::GridChange(const CostGrid& after, std::span<const CellRect> edited) {
    const Layout& layout = after.layout();
    const LinkTable& links = after.linkTable();
    for (const CellRect area : edited) {
        forEachCell(area.grown(after.agentSize()).intersected(after.shape().bounds()), [&](Cell cell) {
            const CellIndex index = cells.emplace_back(layout.indexOf(cell));
            for (const std::span<const LinkTable::End> ends : {links.leaving(index), links.entering(index)}) {
                std::ranges::transform(ends, std::back_inserter(cells), &LinkTable::End::there);
            }
        });
        if (cells.size() > layout.size()) {
            isEverything = true;
            cells = {};
            return;
        }
    }
}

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
