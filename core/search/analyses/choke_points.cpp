#include "core/search/analyses/choke_points.h"

#include <bit>
#include <utility>

namespace navkiln {
namespace {

/// Any way, from the first goal that it comes to back to the start.
std::vector<CellIndex> anyWayBack(const CostGrid& grid, CellIndex start, const std::vector<bool>& isGoal,
                                  StopToken stop) {
    std::vector<CellIndex> parents(grid.layout().size());
    std::vector<CellIndex> next{start};
    parents[start] = start;
    CellIndex goal = isGoal[start] ? start : 0;
    while (!next.empty() && goal == 0) {
        stop.throwIfRequested();
        for (const CellIndex cell : std::exchange(next, {})) {
            forEachEssentialMove(grid, cell, [&](CellIndex to) {
                if (parents[to] == 0) {
                    parents[to] = cell;
                    next.push_back(to);
                    goal = goal == 0 && isGoal[to] ? to : goal;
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

std::vector<Cell> chokePoints(const CostGrid& grid, Cell start, std::span<const Cell> goals, StopToken stop) {
    if (!grid.canStand(start)) {
        return {};
    }
    std::vector<bool> isGoal(grid.layout().size());
    for (const Cell goal : goals) {
        if (grid.canStand(goal)) {
            isGoal[grid.layout().indexOf(goal)] = true;
        }
    }
    std::vector<CellIndex> way = anyWayBack(grid, grid.layout().indexOf(start), isGoal, stop);
    std::ranges::reverse(way);
    // Floods from each cell of the way in turn. A cell is needed if nothing before it has got past it.
    constexpr int flooded = -1;
    std::vector<int> marks(grid.layout().size()); // On the way, the index plus 1.
    for (int index = 0; index < std::ssize(way); ++index) {
        marks[way[index]] = index + 1;
    }
    std::vector<Cell> needed;
    int farthest = 0;
    for (int index = 0; farthest + 1 < std::ssize(way); ++index) {
        if (index > 0 && index == farthest) {
            needed.push_back(grid.layout().cellOf(way[index]));
        }
        for (std::vector<CellIndex> waiting{way[index]}; !waiting.empty();) {
            stop.throwIfRequested();
            const CellIndex cell = waiting.back();
            waiting.pop_back();
            forEachEssentialMove(grid, cell, [&](CellIndex to) {
                farthest = std::max(farthest, isGoal[to] ? static_cast<int>(way.size()) - 1 : marks[to] - 1);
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
