#include "core/check/game/patch_map.h"

#include <map>
#include <utility>

namespace navkiln {
namespace {

std::optional<Cell> firstCellOf(const Level& level, std::size_t terrain) {
    std::vector<std::uint8_t> row(level.grid.width);
    for (int y = 0; y < level.grid.height; ++y) {
        level.cells.read({0, y}, row);
        if (const auto found = std::ranges::find(row, terrain); found != row.end()) {
            return Cell{static_cast<int>(found - row.begin()), y};
        }
    }
    return std::nullopt;
}

template <typename Add>
void listLocks(const Level& level, const AgentProfile& profile, Add add) {
    // In the order in which they are tried on one cell: a door that spends a key comes after one that keeps it, and the
    // agent must still hold the ground's key after that.
    for (const bool spends : {false, true}) {
        for (const Door& door : level.doors) {
            if (!door.key.empty() && !door.cells.empty() && door.spendsKey == spends &&
                !std::ranges::binary_search(profile.closed, door.name)) {
                add({{Section::Doors, door.name}, door.key, door.cells.front(), door.cells, 0, spends});
            }
        }
    }
    for (std::uint32_t index = 0; index < level.terrains.size(); ++index) {
        const Terrain& terrain = level.terrains[index];
        if (const auto at = terrain.key.empty() ? std::nullopt : firstCellOf(level, index)) {
            add({{Section::Terrains, terrain.name}, terrain.key, *at, {}, index});
        }
    }
    for (std::uint32_t index = 0; index < level.links.size(); ++index) {
        if (const Link& link = level.links[index]; !link.key.empty()) {
            add({{Section::Links, link.name}, link.key, link.from, {}, index});
        }
    }
}

} // namespace

std::vector<GameItem> listGameItems(const Level& level, const AgentProfile& profile, const CostGrid& grid) {
    std::vector<GameItem> items;
    const auto add = [&](GameItem item) {
        if (items.size() == maxGameItems) {
            throw Undecided("it has more than " + std::to_string(maxGameItems) + " keys, locked doors and abilities");
        }
        items.push_back(std::move(item));
    };
    listLocks(level, profile, add);
    for (const Marker& marker : level.markers) {
        if (marker.kind == MarkerKind::Key && std::ranges::count(items, marker.key, &GameItem::key) > 0) {
            add({{Section::Markers, marker.name}, marker.key, marker.at, placesOf(grid, marker.area())});
        }
    }
    for (GameItem& item : items) {
        for (std::size_t other = 0; other < items.size(); ++other) {
            item.keys[other] = items[other].key == item.key && items[other].isKey();
            item.spenders[other] = items[other].key == item.key && items[other].spends;
        }
    }
    return items;
}

PatchMap::PatchMap(const CostGrid& grid, const SharedGrid<std::uint8_t>& terrain, std::span<const GameItem> items,
                   std::span<const GameEnds> games, StopToken stop)
    : grid_(grid), items_(items), contents_(1), contentsAt_(grid.layout().size()), patches_(1),
      patchOf_(grid.layout().size()) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (const GameItem& item = items[index]; item.isKey()) {
            mark(item.cells, [&](Contents& contents) { contents.keys.set(index); });
        } else if (item.entry.section == Section::Terrains) {
            markTerrain(terrain, index);
        } else if (item.entry.section == Section::Links) {
            contentsOfLink_[item.index] = static_cast<std::uint32_t>(contents_.size());
            contents_.push_back({.locks = Items().set(index), .isLink = true});
        } else {
            mark(positionsOver(grid.shape().topology, item.cells, grid.agentSize()),
                 [&](Contents& contents) { contents.locks.set(index); });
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

void PatchMap::markTerrain(const SharedGrid<std::uint8_t>& terrain, std::size_t item) {
    const GridShape& shape = grid_.shape();
    std::vector<std::uint8_t> isOver(grid_.layout().size());
    forEachCell(shape.bounds(), [&](Cell cell) {
        isOver[grid_.layout().indexOf(cell)] = terrain.at(cell) == items_[item].index ? 1 : 0;
    });
    takeMaxInFootprint(isOver, shape, grid_.agentSize());
    std::vector<Cell> positions;
    forEachCell(shape.bounds(), [&](Cell cell) {
        if (isOver[grid_.layout().indexOf(cell)] != 0) {
            positions.push_back(cell);
        }
    });
    mark(positions, [&](Contents& contents) { contents.locks.set(item); });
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
        CellIndex to;
        bool isTwoWayStep;
    };
    std::vector<Border> borders;
    const auto leave = [&](std::uint32_t from, const Arc& arc) {
        if (const auto gate = contentsOfLink_.find(arc.link); gate != contentsOfLink_.end()) {
            const auto [known, isNew] = patchOfEdge_.try_emplace(arc.edge, patches_.size());
            if (isNew) {
                patches_.push_back({gate->second});
            }
            patches_[from].exits.push_back({known->second});
            from = known->second;
        }
        borders.push_back({from, arc.other, arc.isTwoWayStep});
    };
    for (const GameEnds& game : games) {
        forEachMove(grid_.layout().indexOf(game.start), [&](const Arc& arc) { leave(noPatch, arc); });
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
                        leave(patch, arc);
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
