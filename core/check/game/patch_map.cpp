#include "core/check/game/patch_map.h"

#include <map>
#include <numeric>
#include <utility>

namespace navkiln {
namespace {

/// Where an agent would stand on some of that ground.
std::vector<Cell> positionsOn(const CostGrid& grid, const GameItem::Ground& ground) {
    const GridShape& shape = grid.shape();
    CellBytes isOver(grid.layout().size());
    forEachCell(shape.bounds(), [&](Cell cell) {
        isOver[grid.layout().indexOf(cell)] = ground.cells.at(cell) == ground.terrain ? 1 : 0;
    });
    takeMaxInFootprint(isOver, shape, grid.agentSize());
    std::vector<Cell> positions;
    forEachCell(shape.bounds(), [&](Cell cell) {
        if (isOver[grid.layout().indexOf(cell)] != 0) {
            positions.push_back(cell);
        }
    });
    return positions;
}

} // namespace

PatchMap::PatchMap(const JoinedGrids& grids, std::span<const GameItem> items, std::span<const GameEnds> games,
                   StopToken stop)
    : grids_(grids), items_(items), contents_(1), contentsAt_(grids.nodeCount()), patches_(1),
      patchOf_(grids.nodeCount()) {
    std::vector<NodeId> gates(grids.gates().size());
    std::iota(gates.begin(), gates.end(), grids.firstGate());
    mark(gates, [](Contents& contents) { contents.isGate = true; });
    for (std::size_t index = 0; index < items.size(); ++index) {
        const auto add = [&](Contents& contents) {
            (items[index].isKey() ? contents.keys : contents.locks).set(index);
        };
        mark(items[index].nodes, add);
        for (const GameItem::Ground& ground : items[index].ground) {
            mark(nodesAt(grids, ground.level, positionsOn(grids.grid(ground.level), ground)), add);
        }
    }
    // Games with one goal are marked together, or their lists would be copied once for each.
    std::map<std::vector<NodeId>, std::vector<std::uint32_t>> gamesByGoal;
    for (std::uint32_t game = 0; game < games.size(); ++game) {
        gamesByGoal[games[game].goal].push_back(game);
    }
    for (const auto& [goal, ending] : gamesByGoal) {
        mark(goal, [&, more = ending](Contents& contents) {
            contents.goalOf.insert(contents.goalOf.end(), more.begin(), more.end());
            std::ranges::sort(contents.goalOf);
        });
    }
    flood(games, stop);
}

void PatchMap::mark(std::span<const NodeId> nodes, const std::function<void(Contents&)>& add) {
    const std::size_t firstNew = contents_.size();
    std::map<std::uint32_t, std::uint32_t> successors;
    for (const NodeId node : nodes) {
        if (std::uint32_t& held = contentsAt_[node]; held < firstNew) {
            const auto [successor, isNew] = successors.try_emplace(held, contents_.size());
            if (isNew) {
                contents_.push_back(contents_[held]);
                add(contents_.back());
            }
            held = successor->second;
        }
    }
}

void PatchMap::flood(std::span<const GameEnds> games, StopToken stop) {
    struct Border {
        std::uint32_t from;
        NodeId to;
        bool isTwoWayStep;
    };
    std::vector<Border> borders;
    for (const GameEnds& game : games) {
        forEachMove(game.start, [&](NodeId to, double /*cost*/, bool isTwoWayStep) {
            borders.push_back({noPatch, to, isTwoWayStep});
        });
    }
    const auto floodPatch = [&](NodeId first) {
        const auto patch = static_cast<std::uint32_t>(patches_.size());
        patches_.push_back({contentsAt_[first]});
        patchOf_[first] = patch;
        for (std::vector<NodeId> next{first}; !next.empty();) {
            stop.throwIfRequested();
            for (const NodeId node : std::exchange(next, {})) {
                forEachMove(node, [&](NodeId to, double /*cost*/, bool isTwoWayStep) {
                    if (!isTwoWayStep || contentsAt_[to] != contentsAt_[first]) {
                        borders.push_back({patch, to, isTwoWayStep});
                    } else if (std::exchange(patchOf_[to], patch) != patch) {
                        next.push_back(to);
                    }
                });
            }
        }
    };
    while (!borders.empty()) {
        const Border border = borders.back();
        borders.pop_back();
        if (patchOf_[border.to] == noPatch) {
            floodPatch(border.to);
        }
        if (border.from != noPatch && border.from != patchOf_[border.to]) {
            patches_[border.from].exits.push_back({patchOf_[border.to], border.isTwoWayStep});
        }
    }
    for (Patch& patch : patches_) {
        std::ranges::sort(patch.exits);
        patch.exits.erase(std::unique(patch.exits.begin(), patch.exits.end()), patch.exits.end());
    }
}

} // namespace navkiln
