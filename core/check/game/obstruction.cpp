#include "core/check/game/obstruction.h"

#include "core/base/wording.h"
#include "core/search/queries/state_search.h"

namespace navkiln {
namespace {

/// How far the agent gets if every key that it can come to is its own for good.
struct LastingReach {
    LastingReach(const Board& board, const Items& ignored) {
        for (bool hasGained = true; hasGained;) {
            const Items before = keys;
            places = board.flood(Board::startPlace,
                                 [&](const Board::Place& place) { return (place.doors & ~openable).none(); });
            for (std::size_t place = 0; place < places.size(); ++place) {
                keys |= places[place] ? board.places()[place].keys & ~ignored : Items();
                hasGoal = hasGoal || (places[place] && board.places()[place].isGoal);
            }
            for (std::size_t index = 0; index < board.items().size(); ++index) {
                openable[index] = !ignored[index] && (keys & board.items()[index].keys).any();
            }
            hasGained = keys != before;
        }
    }

    std::vector<bool> places;
    Items keys;
    Items openable;
    bool hasGoal = false;
};

std::size_t firstOf(const Items& items) {
    std::size_t index = 0;
    while (!items[index]) {
        ++index;
    }
    return index;
}

struct BlockedWay {
    std::size_t door;
    const Board::Place* end;
};

/// The first door that cannot be opened, on the way to a wanted place that has the fewest such doors.
std::optional<BlockedWay> blockedWayTo(const Board& board, const Items& openable,
                                       const std::function<bool(const Board::Place&)>& isWanted) {
    const auto locks = [&](std::uint32_t place) { return board.places()[place].doors & ~openable; };
    const StateSearch<std::uint32_t> search(
        {.start = Board::startPlace,
         .isGoal = [&](std::uint32_t place) { return isWanted(board.places()[place]); },
         .expand =
             [&](std::uint32_t place, const auto& offer) {
                 for (const std::uint32_t next : board.places()[place].next) {
                     offer(next, static_cast<double>(locks(next).count()));
                 }
             }});
    const std::vector<std::uint32_t> way = search.found() ? search.path() : std::vector<std::uint32_t>();
    const auto locked = std::ranges::find_if(way, [&](std::uint32_t place) { return locks(place).any(); });
    return locked == way.end() ? std::nullopt
                               : std::optional(BlockedWay{firstOf(locks(*locked)), &board.places()[way.back()]});
}

/// Moves a key to the reachable cell that is nearest to its door.
std::vector<Fix> fetchKeyFixes(const Board& board, const LastingReach& reach, const Board::Item& key, Cell door) {
    const CostGrid& grid = board.grid();
    std::optional<Cell> front;
    double nearest = blockedCost;
    constexpr int mostAway = 2 * maxAgentSize;
    const CellRect area = CellRect::spanning(door, door).grown(mostAway).intersected(grid.shape().bounds());
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const CellIndex cell = grid.layout().indexOf({x, y});
            const double away = std::hypot(x - door.x, y - door.y);
            if (away < nearest && board.isPlain(cell) && board.placeOf(cell) != Board::startPlace &&
                reach.places[board.placeOf(cell)]) {
                front = Cell{x, y};
                nearest = away;
            }
        }
    }
    return front ? std::vector{moveMarkerFix("Move the key to " + cellText(*front), key.entry.name, *front)}
                 : std::vector<Fix>();
}

} // namespace

bool couldWinWithLastingKeys(const Board& board, const Items& ignored) {
    return LastingReach(board, ignored).hasGoal;
}

Explanation explainLockedOut(const Board& board) {
    const LastingReach reach(board, {});
    if (reach.hasGoal) {
        Explanation told{.reason = "keys-run-out",
                         .words = "in every order, the keys run out or a one-way link leaves one behind"};
        for (std::size_t index = 0; index < board.items().size(); ++index) {
            if (reach.openable[index]) {
                told.cells.push_back(board.items()[index].at);
            }
        }
        return told;
    }

    // Follows the doors from key to key, until one has none or the chain comes round.
    Explanation told{.reason = "key-locked-away", .words = "the way is through"};
    Items seen;
    for (std::size_t index = blockedWayTo(board, reach.openable, &Board::Place::isGoal)->door;;) {
        const Board::Item& door = board.items()[index];
        seen.set(index);
        told.words += " door " + inQuotes(door.entry.name);
        told.cells.push_back(door.at);
        const auto way = blockedWayTo(board, reach.openable,
                                      [&](const Board::Place& place) { return (place.keys & door.keys).any(); });
        if (!way) {
            told.reason = "no-key";
            told.words += door.keys.none() ? ", and no marker gives its key " + inQuotes(door.key)
                                           : ", and its key " + inQuotes(door.key) + " is out of reach";
            told.data = {{"door", door.entry.name}};
            return told;
        }
        const Board::Item& key = board.items()[firstOf(way->end->keys & door.keys)];
        told.cells.push_back(key.at);
        told.words += ", whose key " + inQuotes(key.entry.name) + " lies behind";
        if (seen[way->door]) {
            told.words += way->door == index ? " that same door"
                                             : " door " + inQuotes(board.items()[way->door].entry.name) + " again";
            told.data = {{"door", door.entry.name}, {"key", key.entry.name}};
            told.fixes = fetchKeyFixes(board, reach, key, door.at);
            return told;
        }
        index = way->door;
    }
}

} // namespace navkiln
