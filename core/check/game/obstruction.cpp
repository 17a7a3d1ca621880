#include "core/check/game/obstruction.h"

#include "core/level/entries.h"
#include "core/search/queries/state_search.h"
#include "core/text/wording.h"

namespace navkiln {
namespace {

/// How far the agent gets if every key that it can come to is its own for good.
struct LastingReach {
    LastingReach(const Board& board, const Items& ignored) {
        for (bool hasGained = true; hasGained;) {
            const Items before = keys;
            zones =
                board.flood(Board::startZone, [&](const Board::Zone& zone) { return (zone.locks & ~openable).none(); });
            for (std::size_t zone = 0; zone < zones.size(); ++zone) {
                keys |= zones[zone] ? board.zones()[zone].keys & ~ignored : Items();
                hasGoal = hasGoal || (zones[zone] && board.zones()[zone].isGoal);
            }
            for (std::size_t index = 0; index < board.items().size(); ++index) {
                openable[index] = !ignored[index] && (keys & board.items()[index].keys).any();
            }
            hasGained = keys != before;
            stages.push_back({before, zones});
        }
    }

    std::vector<Stage> stages;
    std::vector<bool> zones;
    Items keys;
    Items openable;
    bool hasGoal = false;
};

/// `door "gate"`, `terrain "water"`.
std::string lockText(const GameItem& lock) {
    return entryNoun(lock.entry.section) + " " + inQuotes(lock.entry.name);
}

std::size_t firstOf(const Items& items) {
    std::size_t index = 0;
    while (!items[index]) {
        ++index;
    }
    return index;
}

struct BlockedWay {
    std::size_t door;
    const Board::Zone* end;
};

/// The first door that cannot be opened, on the way to a wanted zone that has the fewest such doors.
std::optional<BlockedWay> blockedWayTo(const Board& board, const Items& openable,
                                       const std::function<bool(const Board::Zone&)>& isWanted) {
    const auto locks = [&](std::uint32_t zone) { return board.zones()[zone].locks & ~openable; };
    const StateSearch<std::uint32_t> search(
        {.start = Board::startZone,
         .isGoal = [&](std::uint32_t zone) { return isWanted(board.zones()[zone]); },
         .expand =
             [&](std::uint32_t zone, const auto& offer) {
                 for (const std::uint32_t next : board.zones()[zone].next) {
                     offer(next, static_cast<double>(locks(next).count()));
                 }
             }});
    const std::vector<std::uint32_t> way = search.found() ? search.path() : std::vector<std::uint32_t>();
    const auto locked = std::ranges::find_if(way, [&](std::uint32_t zone) { return locks(zone).any(); });
    return locked == way.end() ? std::nullopt
                               : std::optional(BlockedWay{firstOf(locks(*locked)), &board.zones()[way.back()]});
}

/// The reachable cell that is nearest to a door.
std::optional<Cell> cellInFront(const Board& board, const LastingReach& reach, LevelCell place) {
    const CostGrid& grid = board.grids().grid(place.level);
    const Cell door = place.cell;
    std::optional<Cell> front;
    double nearest = blockedCost;
    constexpr int mostAway = 2 * maxAgentSize;
    forEachCell(CellRect::spanning(door, door).grown(mostAway).intersected(grid.shape().bounds()), [&](Cell cell) {
        const std::uint32_t zone = board.zoneOf(board.grids().nodeOf({place.level, cell}));
        const double away = std::hypot(cell.x - door.x, cell.y - door.y);
        if (away < nearest && zone != Board::startZone && board.zones()[zone].isPlain && reach.zones[zone]) {
            front = cell;
            nearest = away;
        }
    });
    return front;
}

} // namespace

bool couldWinWithLastingKeys(const Board& board, const Items& ignored) {
    return LastingReach(board, ignored).hasGoal;
}

std::vector<Stage> openingStages(const Board& board) {
    return LastingReach(board, {}).stages;
}

Lockout findLockout(const Board& board) {
    const LastingReach reach(board, {});
    Lockout lockout{.openable = reach.openable};
    if (reach.hasGoal) {
        return lockout;
    }
    std::vector<std::size_t>& chain = lockout.chain;
    chain = {blockedWayTo(board, reach.openable, &Board::Zone::isGoal)->door};
    while (!lockout.comesRound) {
        const GameItem& door = board.items()[chain.back()];
        const auto way =
            blockedWayTo(board, reach.openable, [&](const Board::Zone& zone) { return (zone.keys & door.keys).any(); });
        if (!way) {
            break;
        }
        lockout.comesRound = std::ranges::count(chain, way->door) > 0;
        lockout.betterKeyCell = lockout.comesRound ? cellInFront(board, reach, door.at) : std::nullopt;
        chain.insert(chain.end(), {firstOf(way->end->keys & door.keys), way->door});
    }
    return lockout;
}

Explanation explainLockout(std::span<const GameItem> items, const Lockout& lockout) {
    const std::vector<std::size_t>& chain = lockout.chain;
    if (chain.empty()) {
        Explanation told{.reason = "keys-run-out",
                         .words = "in every order, the keys run out or a one-way move leaves one behind"};
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (lockout.openable[index]) {
                told.cells.push_back(items[index].at.cell);
            }
        }
        return told;
    }

    Explanation told{.reason = lockout.comesRound ? "key-locked-away" : "no-key", .words = "the way is through"};
    for (const std::size_t index : std::span(chain).first(chain.size() - (lockout.comesRound ? 1 : 0))) {
        const std::string name = inQuotes(items[index].entry.name);
        told.words += items[index].isKey() ? ", whose key " + name + " lies behind" : " " + lockText(items[index]);
        told.cells.push_back(items[index].at.cell);
    }
    const GameItem& last = items[chain.back()];
    if (!lockout.comesRound) {
        told.words += last.keys.none() ? ", and no marker gives its key " + inQuotes(last.key)
                                       : ", and its key " + inQuotes(last.key) + " is out of reach";
        told.data = {{entryNoun(last.entry.section), last.entry.name}};
        return told;
    }
    const EntryRef& door = items[chain.end()[-3]].entry;
    const EntryRef& key = items[chain.end()[-2]].entry;
    told.words += door == last.entry ? " that same " + entryNoun(door.section) : " " + lockText(last) + " again";
    told.data = {{entryNoun(door.section), door.name}, {"key", key.name}};
    if (const std::optional<Cell> cell = lockout.betterKeyCell) {
        told.fixes = {moveMarkerFix("Move the key to " + cellText(*cell), key.name, *cell)};
    }
    return told;
}

} // namespace navkiln
