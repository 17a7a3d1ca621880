#include "core/check/breach.h"

#include "core/base/wording.h"
#include "core/grid/footprint.h"
#include "core/level/agent_grid.h"
#include "core/level/edits/edits.h"
#include "core/search/kernels/best_first_search.h"

#include <set>

namespace navkiln {
namespace {

/// Dijkstra in which a move costs the number of blocked cells that it brings under the agent. Of equal ways it takes
/// the one with the fewest steps.
class BreachSearch {
public:
    BreachSearch(const Level& level, const AgentProfile& profile, const CostGrid& grid)
        : level_(level), agent_(agentNamed(level, profile.agent)), grid_(grid), search_(grid.layout().size()) {
        const Topology topology = level.grid.topology;
        std::vector<Cell> body = footprint(topology, {}, agent_.size);
        std::ranges::transform(body, body.begin(), [&](Cell cell) { return toAxial(topology, cell); });
        const std::set<Cell> covered(body.begin(), body.end());
        for (int direction = 0; direction < directionCount(topology); ++direction) {
            const Cell step = toAxial(topology, neighbour(topology, {}, direction));
            std::ranges::copy_if(body, std::back_inserter(edges_[direction]),
                                 [&](Cell cell) { return !covered.contains(cell + step); });
        }
        edges_[byLink] = body;
        for (const std::string& door : profile.closed) {
            const std::vector<Cell>& cells = findNamed(level.doors, door)->cells;
            shut_.insert(cells.begin(), cells.end());
        }
    }

    /// The cells along the way; empty when no clearing would do.
    std::vector<Cell> find(Cell from, Cell to, StopToken stop) {
        const Layout& layout = grid_.layout();
        search_.clear();
        offer(from, from, byLink, 0);
        const auto found = search_.run(stop, [&](CellIndex cell, double cost) {
            expand(layout.cellOf(cell), cost + 1);
            return cell == layout.indexOf(to);
        });
        std::vector<CellIndex> indices;
        if (found) {
            search_.traceTo(*found, indices);
        }
        std::vector<Cell> way(indices.size());
        std::ranges::transform(indices, way.begin(), [&](CellIndex cell) { return layout.cellOf(cell); });
        return way;
    }

    bool isBlocked(Cell cell) const { return agent_.costOf(level_.terrainAt(cell)) == blockedCost; }

private:
    static constexpr int byLink = 8;

    /// A step costs 1, and no way has this many.
    static constexpr double costOfClearing = maxGridSide * maxGridSide;

    void offer(Cell from, Cell to, int direction, double cost) {
        const GridShape& shape = level_.grid;
        if (!shape.contains(to) || !search_.improves(grid_.layout().indexOf(to), cost)) {
            return;
        }
        for (const Cell offset : grid_.canStand(to) ? std::span<const Cell>() : edges_[direction]) {
            const Cell cell = fromAxial(shape.topology, toAxial(shape.topology, to) + offset);
            if (!shape.contains(cell) || shut_.contains(cell)) {
                return;
            }
            cost += isBlocked(cell) ? costOfClearing : 0;
        }
        if (const CellIndex index = grid_.layout().indexOf(to); search_.improves(index, cost)) {
            search_.open({cost, index}, grid_.layout().indexOf(from), cost);
        }
    }

    void expand(Cell cell, double cost) {
        const Topology topology = level_.grid.topology;
        const CellIndex index = grid_.layout().indexOf(cell);
        for (int direction = 0; direction < directionCount(topology); ++direction) {
            // A diagonal that needs a side cleared is no better than going by that side.
            if (!isDiagonal(topology, direction) ||
                grid_.clearsCorner(index, direction, [](CellIndex) { return true; })) {
                offer(cell, neighbour(topology, cell, direction), direction, cost);
            }
        }
        for (const LinkTable::End& end : grid_.linkTable().leaving(index)) {
            offer(cell, grid_.layout().cellOf(end.there), byLink, cost);
        }
    }

    const Level& level_;
    const Agent& agent_;
    const CostGrid& grid_;
    std::array<std::vector<Cell>, 9> edges_; ///< Axial offsets of the cells that a move newly covers.
    std::set<Cell> shut_;
    BestFirstSearch<RankQueue> search_;
};

/// Paints the commonest ground that the agent can walk on, and removes the tiles that painted what was there.
std::vector<Fix> clearingFixes(const Level& level, const Agent& agent, const std::vector<Cell>& cells) {
    std::vector<std::size_t> counts = terrainCounts(level);
    for (std::size_t place = 0; place < counts.size(); ++place) {
        counts[place] = agent.costOf(level.terrains[place]) == blockedCost ? 0 : counts[place] + 1;
    }
    const auto commonest = std::ranges::max_element(counts);
    if (*commonest == 0) {
        return {};
    }
    const auto clear = [cells, name = level.terrains[commonest - counts.begin()].name](Level& edited) {
        const int ground = indexOfNamed(edited.terrains, name);
        for (const Cell cell : cells) {
            if (ground < 0 || !edited.grid.contains(cell)) {
                continue;
            }
            for (TileLayer& layer : edited.tileLayers) {
                const Tile tile = layer.tiles.at(cell);
                if (!tile.empty() && edited.tilesets[tile.tileset()].terrains.contains(tile.index())) {
                    layer.tiles.set(cell, {});
                }
            }
            edited.cells.set(cell, static_cast<std::uint8_t>(ground));
        }
    };
    return {{"Clear " + counted(cells.size(), "cell"), clear}};
}

std::optional<Explanation> explainClosedDoor(CheckContext& context, const AgentProfile& profile, Cell from, Cell to) {
    const Level& level = context.level();
    const Path path = profile.closed.empty() ? Path() : *context.cheapestPath({level, profile.agent}, from, to);
    if (!path.found) {
        return std::nullopt;
    }
    Explanation told{.reason = "door-closed", .walk = {path.cells}};
    std::vector<std::string> doors;
    const int reach = agentNamed(level, profile.agent).size;
    for (const std::string& name : profile.closed) {
        const std::vector<Cell>& cells = findNamed(level.doors, name)->cells;
        const auto isNearDoor = [&](Cell step) {
            return std::ranges::any_of(
                cells, [&](Cell cell) { return CellRect::spanning(step, step).grown(reach).contains(cell); });
        };
        if (std::ranges::any_of(path.cells, isNearDoor)) {
            doors.push_back(name);
            told.cells.insert(told.cells.end(), cells.begin(), cells.end());
        }
    }
    told.words = "it could get there through " + nameList(doors);
    told.data = {{"doors", doors}};
    return told;
}

bool smallAgentGetsThere(const CheckContext& context, const AgentProfile& profile, Cell from, Cell to) {
    Level shrunk = context.level();
    findNamed(shrunk.agents, profile.agent)->size = 1;
    return SearchContext(shrunk, context.stop(), context.cache()).reaches(profile, from, to);
}

} // namespace

Explanation explainNoPath(CheckContext& context, const AgentProfile& profile, Cell from, Cell to) {
    if (!context.takeExplanation()) {
        return {.reason = "not-explained",
                .words = "the cause is looked for only in the first " + std::to_string(context.mostExplanations()) +
                         " such problems",
                .cells = {from, to}};
    }
    if (auto told = explainClosedDoor(context, profile, from, to)) {
        return *std::move(told);
    }
    const Level& level = context.level();
    const Agent& agent = agentNamed(level, profile.agent);
    const auto grid = context.grid(profile);
    const std::vector<Cell> way = *context.search(profile, std::pair(from, to), [&](const CostGrid& costs) {
        return BreachSearch(level, profile, costs).find(from, to, context.stop());
    });
    if (way.empty()) {
        return {.reason = "no-room", .words = "the map's edge or a closed door leaves it no room", .cells = {from, to}};
    }

    std::set<Cell> blocked;
    std::set<Cell> gap;
    for (const Cell place : way) {
        for (const Cell cell :
             grid->canStand(place) ? std::vector<Cell>() : footprint(level.grid.topology, place, agent.size)) {
            (agent.costOf(level.terrainAt(cell)) == blockedCost ? blocked : gap).insert(cell);
        }
    }
    Explanation told{.reason = "sealed", .cells = {blocked.begin(), blocked.end()}, .walk = {way}};
    told.words = "clearing " + counted(blocked.size(), "cell") + (blocked.size() == 1 ? " at " : " from ") +
                 cellText(told.cells.front()) + " would open a way";
    told.data = {{"clear", told.cells}};
    told.fixes = clearingFixes(level, agent, told.cells);
    if (agent.size > 1 && !gap.empty() && smallAgentGetsThere(context, profile, from, to)) {
        // The gap proper is the ground that no part of the agent can get onto.
        const auto covered = context.coveredGround(profile);
        const auto isCovered = [&](Cell cell) { return (*covered)[level.grid.offsetOf(cell)] != 0; };
        if (!std::ranges::all_of(gap, isCovered)) {
            std::erase_if(gap, isCovered);
        }
        const Cell beside = *std::ranges::min_element(gap, {}, [&](Cell cell) {
            return std::hypot(cell.x - told.cells.front().x, cell.y - told.cells.front().y);
        });
        told.reason = "too-large";
        told.words = "at size " + std::to_string(agent.size) + " it does not fit the gap at " + cellText(beside) +
                     ", and " + told.words;
        told.data.push_back({"gap", std::vector(gap.begin(), gap.end())});
    }
    return told;
}

} // namespace navkiln
