#include "core/check/breach_search.h"

#include "core/search/kernels/best_first_search.h"

#include <iterator>
#include <set>

namespace navkiln {
namespace {

bool isBlockedIn(const GridRecipe& recipe, Cell cell) {
    return recipe.terrainCosts[recipe.terrain.at(cell)] == blockedCost;
}

/// Dijkstra in which a move costs the blocked cells that it brings under the agent, and the fence that it crosses.
class BreachSearch {
public:
    /// A cell of the way, and the direction of the step onto it.
    using Arrival = std::pair<Cell, int>;
    static constexpr int byLink = 8;

    BreachSearch(const GridRecipe& recipe, const CostGrid& grid)
        : recipe_(recipe), grid_(grid), search_(grid.layout().size()), directions_(grid.layout().size()) {
        const Topology topology = recipe.shape.topology;
        std::vector<Cell> body = footprint(topology, {}, recipe.agentSize);
        std::ranges::transform(body, body.begin(), [&](Cell cell) { return toAxial(topology, cell); });
        const std::set<Cell> covered(body.begin(), body.end());
        for (int direction = 0; direction < directionCount(topology); ++direction) {
            const Cell step = toAxial(topology, neighbour(topology, {}, direction));
            std::ranges::copy_if(body, std::back_inserter(edges_[direction]),
                                 [&](Cell cell) { return !covered.contains(cell + step); });
        }
        edges_[byLink] = body;
    }

    std::vector<Arrival> find(Cell from, std::span<const Cell> goals, StopToken stop) {
        const Layout& layout = grid_.layout();
        std::vector<bool> isGoal(layout.size());
        std::ranges::for_each(goals, [&](Cell goal) { isGoal[layout.indexOf(goal)] = true; });
        search_.clear();
        offer(from, from, byLink, 0);
        const auto found = search_.run(stop, [&](CellIndex cell, double cost) {
            expand(layout.cellOf(cell), cost + 1);
            return isGoal[cell];
        });
        std::vector<CellIndex> indices;
        if (found) {
            search_.traceTo(*found, indices);
        }
        std::vector<Arrival> way(indices.size());
        std::ranges::transform(indices, way.begin(),
                               [&](CellIndex cell) { return Arrival(layout.cellOf(cell), directions_[cell]); });
        return way;
    }

private:
    /// A step costs 1, and no way has this many.
    static constexpr double costOfClearing = maxGridSide * maxGridSide;

    void offer(Cell from, Cell to, int direction, double cost) {
        const GridShape& shape = recipe_.shape;
        if (!shape.contains(to) || !search_.improves(grid_.layout().indexOf(to), cost)) {
            return;
        }
        if (!grid_.canStand(to)) {
            int cleared = 0;
            for (const Cell offset : edges_[direction]) {
                const Cell cell = fromAxial(shape.topology, toAxial(shape.topology, to) + offset);
                if (!shape.contains(cell) || std::ranges::binary_search(recipe_.closedCells, cell)) {
                    return;
                }
                cleared += isBlockedIn(recipe_, cell) ? 1 : 0;
            }
            // Where no new cell is blocked, a large agent may be astride a fence.
            cost += costOfClearing * std::max(cleared, grid_.hasFences() ? 1 : 0);
        }
        if (const CellIndex index = grid_.layout().indexOf(to); search_.improves(index, cost)) {
            search_.open({cost, index}, grid_.layout().indexOf(from), cost);
            directions_[index] = static_cast<std::uint8_t>(direction);
        }
    }

    void expand(Cell cell, double cost) {
        const Topology topology = recipe_.shape.topology;
        const CellIndex index = grid_.layout().indexOf(cell);
        for (int direction = 0; direction < directionCount(topology); ++direction) {
            const Cell next = neighbour(topology, cell, direction);
            if (!isDiagonal(topology, direction)) {
                offer(cell, next, direction, cost + (grid_.isBarred(index, direction) ? costOfClearing : 0));
            } else if (grid_.clearsCorner(index, direction, [](CellIndex) { return true; })) {
                // A diagonal that needs a side cleared is no better than going by that side.
                offer(cell, next, direction, cost);
            }
        }
        for (const LinkTable::End& end : grid_.linkTable().leaving(index)) {
            offer(cell, grid_.layout().cellOf(end.there), byLink, cost);
        }
    }

    const GridRecipe& recipe_;
    const CostGrid& grid_;
    std::array<std::vector<Cell>, 9> edges_; ///< Axial offsets of the cells that a move newly covers.
    BestFirstSearch<RankQueue> search_;
    std::vector<std::uint8_t> directions_;
};

/// Those inside a body that bar both ways, and those that bar its step across `side`, if that is one.
void addFencesInTheWay(const GridRecipe& recipe, std::span<const Cell> body, int side, FenceLayer& found) {
    const Topology topology = recipe.shape.topology;
    const std::set<Cell> covered(body.begin(), body.end());
    for (const Cell cell : body) {
        for (int each = 0; each < sideCount(topology); ++each) {
            const Bar bar = recipe.fences.at(cell, each);
            if ((each == side && bars(bar, Bar::Leaving)) ||
                (bar == Bar::Both && covered.contains(neighbour(topology, cell, each)))) {
                found.set(recipe.shape, {cell, each, bar});
            }
        }
    }
}

} // namespace

Breach findBreach(const GridRecipe& recipe, const CostGrid& grid, Cell from, const Area& to, StopToken stop) {
    const std::vector<BreachSearch::Arrival> way =
        BreachSearch(recipe, grid).find(from, positionsAt(grid, std::span(&to, 1)), stop);
    Breach breach;
    std::set<Cell> blocked;
    std::set<Cell> gap;
    FenceLayer fences;
    for (std::size_t index = 0; index < way.size(); ++index) {
        const Cell position = breach.way.emplace_back(way[index].first);
        if (grid.canStand(position) && !grid.hasFences()) {
            continue;
        }
        const std::vector<Cell> body = footprint(recipe.shape.topology, position, recipe.agentSize);
        for (const Cell cell : grid.canStand(position) ? std::span<const Cell>() : body) {
            (isBlockedIn(recipe, cell) ? blocked : gap).insert(cell);
        }
        addFencesInTheWay(recipe, body, index + 1 < way.size() ? way[index + 1].second : BreachSearch::byLink, fences);
    }
    breach.blocked.assign(blocked.begin(), blocked.end());
    breach.gap.assign(gap.begin(), gap.end());
    breach.fences = fences.list(recipe.shape);
    return breach;
}

} // namespace navkiln
