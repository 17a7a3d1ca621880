#include "core/check/game/board.h"

#include "core/grid/footprint.h"
#include "core/level/agent_grid.h"

#include <set>
#include <unordered_map>
#include <utility>

namespace navkiln {

Board::Board(const Level& level, const AgentProfile& profile, const CostGrid& grid, Cell start, Cell goal,
             StopToken stop)
    : grid_(grid), start_(grid.layout().indexOf(start)), kinds_(1), kindOf_(grid.layout().size()), zones_(1),
      zoneOf_(grid.layout().size()) {
    items_ = listItems(level, profile);
    markCells(level, agentNamed(level, profile.agent).size, goal);
    findZones(stop);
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
    std::map<Cell, Zone> marked;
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

void Board::findZones(StopToken stop) {
    std::vector<std::pair<std::uint32_t, CellIndex>> exits;
    if (kinds_[kindOf_[start_]].doors.none()) {
        forEachMove(start_, [&](const Arc& arc) { exits.emplace_back(startZone, arc.other); });
    }
    const auto floodZone = [&](CellIndex first) {
        const auto zone = static_cast<std::uint32_t>(zones_.size());
        zones_.push_back(kinds_[kindOf_[first]]);
        zoneOf_[first] = zone;
        for (std::vector<CellIndex> next{first}; !next.empty() && !zones_.back().isGoal;) {
            stop.throwIfRequested();
            for (const CellIndex cell : std::exchange(next, {})) {
                forEachMove(cell, [&](const Arc& arc) {
                    if (const CellIndex to = arc.other; !arc.isTwoWayStep || kindOf_[to] != kindOf_[first]) {
                        exits.emplace_back(zone, to);
                    } else if (std::exchange(zoneOf_[to], zone) != zone) {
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
        if (zoneOf_[cell] == startZone) {
            floodZone(cell);
        }
        if (const std::uint32_t to = zoneOf_[cell]; to != from && edges.emplace(from, to).second) {
            zones_[from].next.push_back(to);
            zones_[to].previous.push_back(from);
        }
    }
}

std::optional<Items> Board::enter(Items done, const Zone& zone) const {
    Items locked = zone.doors & ~done;
    for (std::size_t door = 0; locked.any(); ++door) {
        if (locked[door]) {
            if (!holdsKeyTo(done, door)) {
                return std::nullopt;
            }
            done.set(door);
            locked.reset(door);
        }
    }
    return done | zone.keys;
}

std::vector<bool> Board::flood(std::uint32_t from, const std::function<bool(const Zone&)>& canPass) const {
    std::vector<bool> reached(zones_.size());
    reached[from] = true;
    for (std::vector<std::uint32_t> waiting{from}; !waiting.empty();) {
        const std::uint32_t zone = waiting.back();
        waiting.pop_back();
        for (const std::uint32_t next : zones_[zone].next) {
            if (!reached[next] && canPass(zones_[next])) {
                reached[next] = true;
                waiting.push_back(next);
            }
        }
    }
    return reached;
}

} // namespace navkiln
