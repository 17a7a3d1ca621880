#include "core/check/game/patch_map.h"

#include <map>
#include <utility>

namespace navkiln {
namespace {

/// Wherever the agent would cover one of the cells.
std::vector<Cell> positionsOver(Topology topology, std::span<const Cell> cells, int agentSize) {
    std::vector<Cell> positions;
    for (const Cell cell : cells) {
        for (const Cell covered : footprint(topology, cell, agentSize)) {
            positions.push_back(isHex(topology) ? covered : cell + (cell - covered));
        }
    }
    return positions;
}

} // namespace

std::vector<GameItem> listGameItems(const Level& level, const AgentProfile& profile) {
    std::vector<GameItem> items;
    const auto add = [&](GameItem item) {
        if (items.size() == maxGameItems) {
            throw Undecided("it has more than " + std::to_string(maxGameItems) + " keys and locked doors");
        }
        items.push_back(std::move(item));
    };
    // Doors that keep their key come first, so that of two on one cell, the one that spends it is opened last.
    for (const bool spends : {false, true}) {
        for (const Door& door : level.doors) {
            if (!door.key.empty() && !door.cells.empty() && door.spendsKey == spends &&
                !std::ranges::binary_search(profile.closed, door.name)) {
                add({{Section::Doors, door.name}, door.key, door.cells, spends});
            }
        }
    }
    for (const Marker& marker : level.markers) {
        if (marker.kind == MarkerKind::Key && std::ranges::count(items, marker.key, &GameItem::key) > 0) {
            add({{Section::Markers, marker.name}, marker.key, {marker.at}});
        }
    }
    for (GameItem& item : items) {
        for (std::size_t other = 0; other < items.size(); ++other) {
            item.keys[other] = items[other].key == item.key && !items[other].isDoor();
            item.spenders[other] = items[other].key == item.key && items[other].spends;
        }
    }
    return items;
}

PatchMap::PatchMap(const CostGrid& grid, int agentSize, std::span<const GameItem> items,
                   std::span<const GameEnds> games, StopToken stop)
    : grid_(grid), items_(items), contents_(1), contentsAt_(grid.layout().size()), patches_(1),
      patchOf_(grid.layout().size()) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (const GameItem& item = items[index]; item.isDoor()) {
            mark(positionsOver(grid.shape().topology, item.cells, agentSize),
                 [&](Contents& contents) { contents.doors.set(index); });
        } else {
            mark(item.cells, [&](Contents& contents) { contents.keys.set(index); });
        }
    }
    // Games with one goal are marked together, or their lists would be copied once for each.
    std::map<std::vector<Cell>, std::vector<std::uint32_t>> gamesByGoal;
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

void PatchMap::mark(std::span<const Cell> cells, const std::function<void(Contents&)>& add) {
    const std::size_t firstNew = contents_.size();
    std::map<std::uint32_t, std::uint32_t> successors;
    for (const Cell cell : cells) {
        if (!grid_.canStand(cell)) {
            continue;
        }
        if (std::uint32_t& held = contentsAt_[grid_.layout().indexOf(cell)]; held < firstNew) {
            const auto [successor, isNew] = successors.try_emplace(held, contents_.size());
            if (isNew) {
                add(contents_.emplace_back(Contents(contents_[held])));
            }
            held = successor->second;
        }
    }
}

void PatchMap::flood(std::span<const GameEnds> games, StopToken stop) {
    struct Border {
        std::uint32_t from;
        CellIndex to;
        bool isTwoWayStep;
    };
    std::vector<Border> borders;
    for (const GameEnds& game : games) {
        forEachMove(grid_.layout().indexOf(game.start),
                    [&](const Arc& arc) { borders.push_back({noPatch, arc.other, false}); });
    }
    const auto floodPatch = [&](CellIndex first) {
        const auto patch = static_cast<std::uint32_t>(patches_.size());
        patches_.push_back({contentsAt_[first]});
        patchOf_[first] = patch;
        for (std::vector<CellIndex> next{first}; !next.empty();) {
            stop.throwIfRequested();
            for (const CellIndex cell : std::exchange(next, {})) {
                forEachMove(cell, [&](const Arc& arc) {
                    if (!arc.isTwoWayStep || contentsAt_[arc.other] != contentsAt_[first]) {
                        borders.push_back({patch, arc.other, arc.isTwoWayStep});
                    } else if (std::exchange(patchOf_[arc.other], patch) != patch) {
                        next.push_back(arc.other);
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
