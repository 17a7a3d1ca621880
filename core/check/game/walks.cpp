#include "core/check/game/walks.h"

#include "core/check/game/obstruction.h"
#include "core/search/queries/state_search.h"

#include <cmath>

namespace navkiln {
namespace {

/// The cheapest walks over plain ground between the cells at which something can happen.
class Hops {
public:
    struct Hop {
        double cost = blockedCost;
        std::vector<Cell> cellsBack; ///< From its end, and without its start.
    };

    Hops(const Board& board, StopToken stop) : board_(board), stop_(stop), search_(board.grid().layout().size()) {}

    const std::map<CellIndex, Hop>& from(CellIndex start) {
        const auto [known, isNew] = hops_.try_emplace(start);
        if (isNew) {
            const Layout& layout = board_.grid().layout();
            for (const auto& [end, last] : lastMoves(start)) {
                Hop& hop = known->second[end] = {last.first, {layout.cellOf(end)}};
                for (CellIndex cell = last.second; cell != start; cell = search_.parentOf(cell)) {
                    hop.cellsBack.push_back(layout.cellOf(cell));
                }
            }
        }
        return known->second;
    }

private:
    /// For each end, its cost and the cell before it. A rank is as wide as the cheapest move, so no move stays within
    /// one.
    std::map<CellIndex, std::pair<double, CellIndex>> lastMoves(CellIndex start) {
        double width = board_.grid().classCosts()[0];
        board_.grid().forEachLinkEdge([&](const Move& edge) { width = std::min(width, edge.cost); });
        std::map<CellIndex, std::pair<double, CellIndex>> ends;
        search_.begin({0, start});
        search_.run(stop_, [&](CellIndex cell, double here) {
            board_.forEachMove(cell, [&](const Arc& arc) {
                const std::pair move(here + arc.cost, cell);
                if (!board_.isPlain(arc.other) ||
                    (!arc.isTwoWayStep && board_.zoneOf(arc.other) != board_.zoneOf(cell))) {
                    auto& best = ends.try_emplace(arc.other, move).first->second;
                    best = std::min(best, move);
                } else if (search_.improves(arc.other, move.first * (1 + 1e-12))) {
                    search_.open({std::floor(move.first / width), arc.other}, cell, move.first);
                }
            });
            return false;
        });
        return ends;
    }

    const Board& board_;
    StopToken stop_;
    BestFirstSearch<RankQueue> search_;
    std::map<CellIndex, std::map<CellIndex, Hop>> hops_;
};

/// Searches states whose `where` is a cell, or 0 before the first step.
class WalkFinder {
public:
    using Test = std::function<bool(const GameState&)>;

    struct Aim {
        Test isEnd; ///< Both tests get a zone, not a cell.
        Test isAllowed;
        Items sought; ///< Doing these outweighs any distance, which makes the search quick and its walk no longer
                      ///< cheapest.
    };

    WalkFinder(const Board& board, StopToken stop) : board_(board), hops_(board, stop) {}

    std::optional<Playthrough> find(const Aim& aim) {
        constexpr std::size_t mostWalkStates = 20'000;
        constexpr double worthOfItem = 1e10;
        const auto expand = [&](const GameState& state, const auto& offer) {
            if (board_.zones()[byZone(state).where].isGoal) {
                return;
            }
            for (const auto& [cell, hop] : hops_.from(cellOf(state))) {
                const auto done = board_.enter(state.done, board_.zones()[board_.zoneOf(cell)]);
                if (done && (!aim.isAllowed || aim.isAllowed({board_.zoneOf(cell), *done}))) {
                    offer({static_cast<std::uint32_t>(cell), *done}, hop.cost);
                }
            }
        };
        const StateSearch<GameState, GameState::Hash> search(
            {.isGoal = [&](const GameState& state) { return aim.isEnd(byZone(state)); },
             .expand = expand,
             .estimate =
                 [&](const GameState& state) {
                     return worthOfItem * static_cast<double>((aim.sought & ~state.done).count());
                 },
             .mostStates = mostWalkStates});
        return search.found() ? std::optional(playthrough(search.path(), aim.sought.none())) : std::nullopt;
    }

private:
    CellIndex cellOf(const GameState& state) const {
        return state.where == 0 ? board_.start() : static_cast<CellIndex>(state.where);
    }
    GameState byZone(const GameState& state) const {
        return {board_.zoneOf(static_cast<CellIndex>(state.where)), state.done};
    }

    Playthrough playthrough(const std::vector<GameState>& states, bool isCheapest) {
        Playthrough played{{{board_.grid().layout().cellOf(board_.start())}}, states.back().done, {}, isCheapest};
        for (std::size_t step = 1; step < states.size(); ++step) {
            const std::vector<Cell>& back = hops_.from(cellOf(states[step - 1])).at(cellOf(states[step])).cellsBack;
            played.walk.cells.insert(played.walk.cells.end(), back.rbegin(), back.rend());
            const Items gained = states[step].done & ~states[step - 1].done;
            for (std::size_t index = 0; index < board_.items().size(); ++index) {
                if (gained[index]) {
                    played.order.push_back(index);
                    played.walk.events.push_back({played.walk.cells.size() - 1});
                }
            }
        }
        return played;
    }

    const Board& board_;
    Hops hops_;
};

Playthrough required(std::optional<Playthrough> played) {
    if (!played) {
        throw Undecided("there are too many walks to find one that shows it");
    }
    return *std::move(played);
}

/// As many items as a winner can leave alone, found by leaving out one more at a time.
Items needlessItems(const Board& board, const Items& harmless, StopToken stop) {
    constexpr std::size_t statesForEachTry = 400;
    Items needless;
    for (std::size_t index = 0; index < board.items().size(); ++index) {
        needless.set(index);
        try {
            needless[index] = couldWinWithLastingKeys(board, needless) &&
                              GameSolver(board, {harmless, needless, statesForEachTry, stop}).canWin(GameState());
        } catch (const Undecided&) {
            needless.reset(index);
        }
    }
    return needless;
}

Items doorsAmong(const Board& board, Items items) {
    for (std::size_t index = 0; index < board.items().size(); ++index) {
        items[index] = items[index] && board.items()[index].isDoor();
    }
    return items;
}

} // namespace

Playthrough losingWalk(const Board& board, GameSolver& solver, const GameState& loss, StopToken stop) {
    WalkFinder finder(board, stop);
    const auto isLost = [&](const GameState& state) { return !solver.canWin(state); };
    if (auto cheapest = finder.find({isLost})) {
        return *std::move(cheapest);
    }
    const Items avoided = ~loss.done & ~harmlessItems(board);
    return required(
        finder.find({isLost, [&](const GameState& state) { return (state.done & avoided).none(); }, loss.done}));
}

Playthrough winningWalk(const Board& board, StopToken stop) {
    const Items harmless = harmlessItems(board);
    const Items needless = needlessItems(board, harmless, stop);
    const Items avoided = doorsAmong(board, needless);
    GameSolver solver(board, {.harmless = harmless, .ignored = needless, .stop = stop});
    Items sought;
    for (std::size_t index = 0; index < board.items().size(); ++index) {
        sought[index] = !needless[index];
    }
    return required(WalkFinder(board, stop)
                        .find({[&](const GameState& state) { return board.zones()[state.where].isGoal; },
                               [&](const GameState& state) {
                                   return (state.done & avoided).none() &&
                                          solver.canWin({state.where, state.done & ~needless});
                               },
                               sought}));
}

} // namespace navkiln
