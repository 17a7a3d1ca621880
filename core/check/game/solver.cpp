#include "core/check/game/solver.h"

#include "core/search/queries/state_search.h"

namespace navkiln {
namespace {

using Zone = Board::Zone;

/// The doors that lie beyond some move that the agent may be unable to take back.
Items doorsPastNoReturn(const Board& board) {
    if (board.items().empty()) {
        return {};
    }
    const std::vector<Zone>& zones = board.zones();
    std::vector<Items> openedBefore(zones.size()); // The doors that every way to a zone goes through.
    for (std::size_t door = 0; door < board.items().size() && !board.items()[door].isKey(); ++door) {
        const auto reached = board.flood(Board::startZone, [&](const Zone& zone) { return !zone.locks[door]; });
        for (std::size_t zone = 0; zone < zones.size(); ++zone) {
            openedBefore[zone][door] = !reached[zone];
        }
    }
    Items doors;
    for (std::uint32_t from = Board::startZone + 1; from < zones.size(); ++from) {
        const auto isOpen = [&](const Zone& zone) { return (zone.locks & ~openedBefore[from]).none(); };
        for (const std::uint32_t to : zones[from].next) {
            if (std::ranges::count(zones[to].next, from) > 0 || board.flood(to, isOpen)[from]) {
                continue;
            }
            const auto beyond = board.flood(to, [](const Zone&) { return true; });
            for (std::size_t zone = 0; zone < zones.size(); ++zone) {
                doors |= beyond[zone] && zone != to ? zones[zone].locks : Items();
            }
        }
    }
    return doors;
}

} // namespace

Items harmlessItems(const Board& board) {
    const Items distant = doorsPastNoReturn(board);
    Items harmless;
    Items neededLater;
    bool mayLoseAbility = false;
    for (std::size_t index = 0; index < board.items().size(); ++index) {
        const GameItem& item = board.items()[index];
        harmless[index] = item.isKey() || item.spenders.none();
        mayLoseAbility = mayLoseAbility || (item.isAbility() && item.spenders.any());
        // Spending the key of an ability can cut the agent off from any key. The locks are listed first.
        neededLater |= distant[index] || (mayLoseAbility && item.isKey()) ? item.keys : Items();
    }
    return harmless & ~neededLater;
}

std::vector<std::uint32_t> GameSolver::roamingGround(const GameState& state) const {
    Items free = state.done;
    for (std::size_t index = 0; index < board_.items().size(); ++index) {
        if (free[index]) {
            continue;
        }
        const GameItem& item = board_.items()[index];
        free[index] = item.isKey() ? options_.harmless[index] || options_.ignored[index]
                                   : (options_.harmless[index] || item.isAbility()) && !options_.ignored[index] &&
                                         board_.holdsKeyTo(state.done, index);
    }
    std::vector<bool> ahead = board_.flood(state.where, [&](const Zone& zone) {
        return zone.isPlain || (!zone.isGoal && ((zone.locks | zone.keys) & ~free).none());
    });
    std::vector<std::uint32_t> ground{state.where};
    ahead[state.where] = false;
    for (std::size_t at = 0; at < ground.size(); ++at) {
        for (const std::uint32_t before : board_.zones()[ground[at]].previous) {
            if (ahead[before]) {
                ahead[before] = false;
                ground.push_back(before);
            }
        }
    }
    std::iter_swap(ground.begin(), std::ranges::min_element(ground));
    return ground;
}

std::uint32_t GameSolver::idOf(GameState state) {
    for (bool hasGained = true; hasGained;) {
        const Items before = state.done;
        const std::vector<std::uint32_t> ground = roamingGround(state);
        for (const std::uint32_t zone : ground) {
            state.done |=
                (board_.zones()[zone].locks | board_.zones()[zone].keys) & ~options_.ignored & ~board_.abilities();
        }
        state.where = ground.front();
        hasGained = state.done != before;
    }
    const auto [found, isNew] = ids_.try_emplace(state, static_cast<std::uint32_t>(known_.size()));
    if (isNew) {
        known_.push_back({state, board_.zones()[state.where].isGoal ? Verdict::Winnable : Verdict::Unknown});
        if (known_.size() > options_.mostStates) {
            throw Undecided("the keys and doors make more than " + std::to_string(options_.mostStates) + " states");
        }
    }
    return found->second;
}

const std::vector<std::uint32_t>& GameSolver::nextOf(std::uint32_t id) {
    Known& known = known_[id];
    if (known.next) {
        return *known.next;
    }
    options_.stop.throwIfRequested();
    const std::vector<std::uint32_t> ground = roamingGround(known.state);
    std::vector<bool> tried(board_.zones().size());
    for (const std::uint32_t zone : ground) {
        tried[zone] = true;
    }
    std::vector<std::uint32_t> next;
    for (const std::uint32_t from : ground) {
        for (const std::uint32_t to : board_.zones()[from].next) {
            const Zone& zone = board_.zones()[to];
            if (!tried[to] && (zone.locks & options_.ignored).none()) {
                tried[to] = true;
                if (const auto done = board_.tryMove(known.state.done, zone)) {
                    next.push_back(idOf({to, *done & ~options_.ignored}));
                }
            }
        }
    }
    return known.next.emplace(std::move(next));
}

bool GameSolver::canWin(std::uint32_t id) {
    if (known_[id].verdict == Verdict::Unknown) {
        // Any win will do, and the state that has done the most is likeliest to be near one.
        const StateSearch<std::uint32_t> search(
            {.start = id,
             .isGoal = [&](std::uint32_t state) { return known_[state].verdict == Verdict::Winnable; },
             .expand =
                 [&](std::uint32_t state, const auto& offer) {
                     for (const std::uint32_t next : nextOf(state)) {
                         if (known_[next].verdict != Verdict::Lost) {
                             offer(next, 0);
                         }
                     }
                 },
             .estimate =
                 [&](std::uint32_t state) {
                     const Known& known = known_[state];
                     return known.verdict == Verdict::Winnable ? 0
                                                               : 1 + static_cast<double>((~known.state.done).count());
                 }});
        if (search.found()) {
            std::ranges::for_each(search.path(),
                                  [&](std::uint32_t state) { known_[state].verdict = Verdict::Winnable; });
        } else {
            search.forEachSeen([&](std::uint32_t state) { known_[state].verdict = Verdict::Lost; });
        }
    }
    return known_[id].verdict == Verdict::Winnable;
}

std::optional<GameState> GameSolver::findLoss() {
    const StateSearch<std::uint32_t> search({.start = idOf({}),
                                             .isGoal = [&](std::uint32_t state) { return !canWin(state); },
                                             .expand =
                                                 [&](std::uint32_t state, const auto& offer) {
                                                     for (const std::uint32_t next : nextOf(state)) {
                                                         offer(next, 1);
                                                     }
                                                 }});
    return search.found() ? std::optional(known_[search.path().back()].state) : std::nullopt;
}

} // namespace navkiln
