#include "core/check/game/walks.h"

#include "core/check/game/hops.h"
#include "core/check/game/obstruction.h"
#include "core/search/queries/state_search.h"

namespace navkiln {
namespace {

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
            for (const auto& [cell, hop] : hopsFrom(state, aim)) {
                const auto done = board_.tryMove(state.done, board_.zones()[board_.zoneOf(cell)]);
                if (done && (!aim.isAllowed || aim.isAllowed({board_.zoneOf(cell), *done}))) {
                    offer({static_cast<std::uint32_t>(cell), *done}, hop.cost);
                }
            }
        };
        const StateSearch<GameState, GameState::Hash> search(
            {.isGoal =
                 [&](const GameState& state) {
                     return !board_.zones()[byZone(state).where].isGate && aim.isEnd(byZone(state));
                 },
             .expand = expand,
             .estimate =
                 [&](const GameState& state) {
                     return worthOfItem * static_cast<double>((aim.sought & ~state.done).count());
                 },
             .mostStates = mostWalkStates});
        return search.found() ? std::optional(playthrough(search.path(), aim)) : std::nullopt;
    }

private:
    NodeId cellOf(const GameState& state) const {
        return state.where == 0 ? board_.start() : static_cast<NodeId>(state.where);
    }
    GameState byZone(const GameState& state) const {
        return {board_.zoneOf(static_cast<NodeId>(state.where)), state.done};
    }

    const Hops::Ends& hopsFrom(const GameState& state, const Aim& aim) {
        return hops_.from(cellOf(state), [&](std::uint32_t zone, bool isOneWay) {
            if (!board_.enter(state.done, board_.zones()[zone])) {
                return Hops::Entry::Closed;
            }
            const GameState there{zone, state.done};
            return isOneWay && !board_.zones()[zone].isGate &&
                           (aim.isEnd(there) || (aim.isAllowed && !aim.isAllowed(there)))
                       ? Hops::Entry::Stop
                       : Hops::Entry::Pass;
        });
    }

    Playthrough playthrough(const std::vector<GameState>& states, const Aim& aim) {
        Playthrough played{{{board_.grids().placeOf(board_.start()).cell}},
                           states.back().done,
                           {},
                           aim.sought.none(),
                           {board_.start()}};
        std::vector<Cell>& cells = played.walk.cells;
        Items told;
        const auto tell = [&](const Items& items) {
            for (std::size_t index = 0; (items & ~told).any(); ++index) {
                if (items[index] && !told[index]) {
                    told.set(index);
                    played.order.push_back(index);
                    played.walk.events.push_back({cells.size() - 1});
                }
            }
        };
        Items used;
        for (std::size_t step = 1; step < states.size(); ++step) {
            const std::vector<NodeId>& back = hopsFrom(states[step - 1], aim).at(cellOf(states[step])).nodesBack;
            for (auto node = back.rbegin(); node != back.rend(); ++node) {
                played.nodes.push_back(*node);
                used |= board_.zones()[board_.zoneOf(*node)].locks & board_.abilities();
                if (const JoinedGrids::Gate* gate = board_.grids().gateAt(*node); gate == nullptr || gate->isForced) {
                    cells.push_back(board_.grids().placeOf(*node).cell);
                    tell(used);
                }
            }
            tell(states[step].done);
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

Items locksAmong(const Board& board, Items items) {
    for (std::size_t index = 0; index < board.items().size(); ++index) {
        items[index] = items[index] && !board.items()[index].isKey();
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
    const Items avoided = locksAmong(board, needless);
    GameSolver solver(board, {.harmless = harmless, .ignored = needless, .stop = stop});
    Items sought;
    for (std::size_t index = 0; index < board.items().size(); ++index) {
        sought[index] = !needless[index] && !board.abilities()[index];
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
