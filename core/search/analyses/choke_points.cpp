#include "core/search/analyses/choke_points.h"

#include <bit>
#include <utility>

namespace navkiln {
namespace {

/// Unless corners may always be cut, a diagonal needs a side cell, so it connects nothing that the sides do not.
template <typename Visit>
void forEachEssentialMove(const CostGrid& grid, CellIndex cell, Visit visit) {
    const GridShape& shape = grid.shape();
    const unsigned essential = shape.corners == Corners::Always ? 255 : (1U << sideCount(shape.topology)) - 1;
    const std::uint8_t moves = grid.moves()[cell];
    for (unsigned left = grid.layout().directions(moves) & essential; left != 0; left &= left - 1) {
        visit(cell + grid.layout().offsets(moves)[std::countr_zero(left)]);
    }
    for (const LinkTable::Entry& link : grid.linksOut().at(cell)) {
        visit(link.there);
    }
}

/// Any way, from the goal back to the start.
std::vector<CellIndex> anyWayBack(const CostGrid& grid, CellIndex start, CellIndex goal, StopToken stop) {
    std::vector<CellIndex> parents(grid.layout().size());
    std::vector<CellIndex> next{start};
    parents[start] = start;
    while (!next.empty() && parents[goal] == 0) {
        stop.throwIfRequested();
        for (const CellIndex cell : std::exchange(next, {})) {
            forEachEssentialMove(grid, cell, [&](CellIndex to) {
                if (parents[to] == 0) {
                    parents[to] = cell;
                    next.push_back(to);
                }
            });
        }
    }
    std::vector<CellIndex> way;
    for (CellIndex cell = goal; parents[cell] != 0 && (way.empty() || way.back() != start); cell = parents[cell]) {
        way.push_back(cell);
    }
    return way;
}

} // namespace

std::vector<Cell> chokePoints(const CostGrid& grid, Cell start, Cell goal, StopToken stop) {
    if (!grid.canStand(start) || !grid.canStand(goal)) {
        return {};
    }
    std::vector<CellIndex> way = anyWayBack(grid, grid.layout().indexOf(start), grid.layout().indexOf(goal), stop);
    std::ranges::reverse(way);
    // Floods from each cell of the way in turn. A cell is needed if nothing before it has got past it.
    constexpr int flooded = -1;
    std::vector<int> marks(grid.layout().size()); // On the way, the place plus 1.
    for (int place = 0; place < std::ssize(way); ++place) {
        marks[way[place]] = place + 1;
    }
    std::vector<Cell> needed;
    int farthest = 0;
    for (int place = 0; farthest + 1 < std::ssize(way); ++place) {
        if (place > 0 && place == farthest) {
            needed.push_back(grid.layout().cellOf(way[place]));
        }
        for (std::vector<CellIndex> waiting{way[place]}; !waiting.empty();) {
            stop.throwIfRequested();
            const CellIndex cell = waiting.back();
            waiting.pop_back();
            forEachEssentialMove(grid, cell, [&](CellIndex to) {
                farthest = std::max(farthest, marks[to] - 1);
                if (marks[to] == 0) {
                    marks[to] = flooded;
                    waiting.push_back(to);
                }
            });
        }
    }
    return needed;
}

} // namespace navkiln
