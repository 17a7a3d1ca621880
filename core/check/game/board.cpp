#include "core/check/game/board.h"

#include "core/grid/footprint.h"
#include "core/level/agent_grid.h"

#include <set>
#include <unordered_map>

namespace navkiln {

Board::Board(const Level& level, const AgentProfile& profile, const CostGrid& grid, Cell start, Cell goal,
             StopToken stop)
    : grid_(grid), start_(grid.layout().indexOf(start)), kinds_(1), kindOf_(grid.layout().size()), places_(1),
      placeOf_(grid.layout().size()) {
    items_ = listItems(level, profile);
    markCells(level, agentNamed(level, profile.agent).size, goal);
    findPlaces(stop);
}

std::vector<Board::Item> Board::listItems(const Level& level, const AgentProfile& profile) {
    std::vector<Item> items;
    // Doors that keep their key come first, so that of two on one cell, the one that spends it is opened last.
    for (const bool spends : {false, true}) {
        for (const Door& door : level.doors) {
            if (!door.key.empty() && !door.cells.empty() && door.spendsKey == spends &&
                !std::ranges::binary_search(profile.closed, door.name)) {
                items.push_back({{Section::Doors, door.name}, door.key, door.cells.front(), spends});
            }
        }
    }
    for (const Marker& marker : level.markers) {
        if (marker.kind == MarkerKind::Key && std::ranges::count(items, marker.key, &Item::key) > 0) {
            items.push_back({{Section::Markers, marker.name}, marker.key, marker.at});
        }
    }
    if (items.size() > maxGameItems) {
        throw Undecided("it has more than " + std::to_string(maxGameItems) + " keys and locked doors");
    }
    for (Item& item : items) {
        for (std::size_t other = 0; other < items.size(); ++other) {
            item.keys[other] = items[other].key == item.key && !items[other].isDoor();
            item.spenders[other] = items[other].key == item.key && items[other].spends;
        }
    }
    return items;
}

void Board::markCells(const Level& level, int agentSize, Cell goal) {
    const Topology topology = level.grid.topology;
    std::map<Cell, Place> marked;
    marked[goal].isGoal = true;
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (!items_[index].isDoor()) {
            marked[items_[index].at].keys.set(index);
            continue;
        }
        for (const Cell cell : findNamed(level.doors, items_[index].entry.name)->cells) {
            // Wherever the agent would cover the cell.
            for (const Cell covered : footprint(topology, cell, agentSize)) {
                marked[isHex(topology) ? covered : cell + (cell - covered)].doors.set(index);
            }
        }
    }
    std::unordered_map<Items, std::uint32_t> doorKinds;
    for (auto& [cell, kind] : marked) {
        if (grid_.canStand(cell)) {
            const auto fresh = static_cast<std::uint32_t>(kinds_.size());
            const bool isOnlyDoors = !kind.isGoal && kind.keys.none();
            const std::uint32_t chosen = isOnlyDoors ? doorKinds.try_emplace(kind.doors, fresh).first->second : fresh;
            kindOf_[grid_.layout().indexOf(cell)] = chosen;
            if (chosen == fresh) {
                kind.isPlain = false;
                kinds_.push_back(kind);
            }
        }
    }
}

bool Board::grazesDoor(CellIndex from, int diagonal) const {
    const std::array<CellIndex, 8>& offsets = grid_.layout().offsets(0);
    const CellIndex left = from + offsets[diagonal - 4];
    const CellIndex right = from + offsets[(diagonal - 3) % 4];
    if ((isPlain(left) && isPlain(right)) || grid_.shape().corners == Corners::Always) {
        return false;
    }
    const auto isFree = [&](CellIndex side) {
        return grid_.classes()[side] != blockedClass &&
               (kinds_[kindOf_[side]].doors & ~kinds_[kindOf_[from]].doors).none();
    };
    return grid_.shape().corners == Corners::Never ? !isFree(left) || !isFree(right) : !isFree(left) && !isFree(right);
}

void Board::findPlaces(StopToken stop) {
    std::vector<std::pair<std::uint32_t, CellIndex>> exits;
    if (kinds_[kindOf_[start_]].doors.none()) {
        forEachMove(start_, [&](CellIndex to, double, bool) { exits.emplace_back(startPlace, to); });
    }
    const auto floodPlace = [&](CellIndex first) {
        const auto place = static_cast<std::uint32_t>(places_.size());
        places_.push_back(kinds_[kindOf_[first]]);
        placeOf_[first] = place;
        for (std::vector<CellIndex> next{first}; !next.empty() && !places_.back().isGoal;) {
            stop.throwIfRequested();
            for (const CellIndex cell : std::exchange(next, {})) {
                forEachMove(cell, [&](CellIndex to, double, bool isLink) {
                    if (isLink || kindOf_[to] != kindOf_[first]) {
                        exits.emplace_back(place, to);
                    } else if (std::exchange(placeOf_[to], place) != place) {
                        next.push_back(to);
                    }
                });
            }
        }
    };
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    while (!exits.empty()) {
        const auto [from, cell] = exits.back();
        exits.pop_back();
        if (placeOf_[cell] == startPlace) {
            floodPlace(cell);
        }
        if (const std::uint32_t to = placeOf_[cell]; to != from && edges.emplace(from, to).second) {
            places_[from].next.push_back(to);
            places_[to].previous.push_back(from);
        }
    }
}

std::optional<Items> Board::enter(Items done, const Place& place) const {
    Items locked = place.doors & ~done;
    for (std::size_t door = 0; locked.any(); ++door) {
        if (locked[door]) {
            if (!holdsKeyTo(done, door)) {
                return std::nullopt;
            }
            done.set(door);
            locked.reset(door);
        }
    }
    return done | place.keys;
}

std::vector<bool> Board::flood(std::uint32_t from, const std::function<bool(const Place&)>& canPass) const {
    std::vector<bool> reached(places_.size());
    reached[from] = true;
    for (std::vector<std::uint32_t> waiting{from}; !waiting.empty();) {
        const std::uint32_t place = waiting.back();
        waiting.pop_back();
        for (const std::uint32_t next : places_[place].next) {
            if (!reached[next] && canPass(places_[next])) {
                reached[next] = true;
                waiting.push_back(next);
            }
        }
    }
    return reached;
}

} // namespace navkiln
