#include "core/check/game/walks.h"

#include "core/check/game/obstruction.h"
#include "core/search/kernels/node_table.h"
#include "core/search/queries/state_search.h"

namespace navkiln {
namespace {

/// The cheapest walks over plain ground between the cells at which something can happen.
class Hops {
public:
    struct Hop {
        double cost = blockedCost;
        std::vector<Cell> cellsBack; ///< From its end, and without its start.
    };

    Hops(const Board& board, StopToken stop) : board_(board), stop_(stop), nodes_(board.grid().layout().size()) {}

    const std::map<CellIndex, Hop>& from(CellIndex start) {
        const auto [known, isNew] = hops_.try_emplace(start);
        if (isNew) {
            const Layout& layout = board_.grid().layout();
            for (const auto& [end, last] : lastMoves(start)) {
                Hop& hop = known->second[end] = {last.first, {layout.cellOf(end)}};
                for (CellIndex cell = last.second; cell != start; cell = nodes_[cell].parent) {
                    hop.cellsBack.push_back(layout.cellOf(cell));
                }
            }
        }
        return known->second;
    }

private:
    /// For each end, its cost and the cell before it. This is Dijkstra on buckets as wide as the cheapest step, where a
    /// cell that a link improves within its bucket is simply expanded again.
    std::map<CellIndex, std::pair<double, CellIndex>> lastMoves(CellIndex start) {
        const double perCost = 1 / board_.grid().classCosts()[0];
        std::map<CellIndex, std::pair<double, CellIndex>> ends;
        std::map<std::int64_t, std::vector<CellIndex>> buckets{{0, {start}}};
        nodes_.beginSearch();
        nodes_.open(start, start, 0);
        while (!buckets.empty()) {
            stop_.throwIfRequested();
            const auto bucket = buckets.extract(buckets.begin());
            for (const CellIndex cell : bucket.mapped()) {
                const double here = nodes_[cell].g;
                if (static_cast<std::int64_t>(here * perCost) != bucket.key()) {
                    continue;
                }
                board_.forEachMove(cell, [&](CellIndex to, double cost, bool isLink) {
                    const std::pair move(here + cost, cell);
                    if (!board_.isPlain(to) || (isLink && board_.placeOf(to) != board_.placeOf(cell))) {
                        auto& best = ends.try_emplace(to, move).first->second;
                        best = std::min(best, move);
                    } else if (nodes_.improves(to, move.first * (1 + 1e-12))) {
                        const auto next = static_cast<std::int64_t>(move.first * perCost);
                        const bool isQueued = !nodes_.improves(to, blockedCost) && next != bucket.key() &&
                                              static_cast<std::int64_t>(nodes_[to].g * perCost) == next;
                        nodes_.open(to, cell, move.first);
                        if (!isQueued) {
                            buckets[next].push_back(to);
                        }
                    }
                });
            }
        }
        return ends;
    }

    const Board& board_;
    StopToken stop_;
    NodeTable nodes_;
    std::map<CellIndex, std::map<CellIndex, Hop>> hops_;
};

/// Searches states whose `where` is a cell, or 0 before the first step.
class WalkFinder {
public:
    using Test = std::function<bool(const GameState&)>;

    struct Aim {
        Test isEnd; ///< Both tests get a place, not a cell.
        Test isAllowed;
        Items sought; ///< Doing these outweighs any distance, which makes the search quick and its walk no longer
                      ///< cheapest.
    };

    WalkFinder(const Board& board, StopToken stop) : board_(board), hops_(board, stop) {}

    std::optional<Playthrough> find(const Aim& aim) {
        constexpr std::size_t mostWalkStates = 20'000;
        constexpr double worthOfItem = 1e10;
        const auto expand = [&](const GameState& state, const auto& offer) {
            if (board_.places()[byPlace(state).where].isGoal) {
                return;
            }
            for (const auto& [cell, hop] : hops_.from(cellOf(state))) {
                const auto done = board_.enter(state.done, board_.places()[board_.placeOf(cell)]);
                if (done && (!aim.isAllowed || aim.isAllowed({board_.placeOf(cell), *done}))) {
                    offer({static_cast<std::uint32_t>(cell), *done}, hop.cost);
                }
            }
        };
        const StateSearch<GameState, GameState::Hash> search(
            {.isGoal = [&](const GameState& state) { return aim.isEnd(byPlace(state)); },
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
    GameState byPlace(const GameState& state) const {
        return {board_.placeOf(static_cast<CellIndex>(state.where)), state.done};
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
                        .find({[&](const GameState& state) { return board.places()[state.where].isGoal; },
                               [&](const GameState& state) {
                                   return (state.done & avoided).none() &&
                                          solver.canWin({state.where, state.done & ~needless});
                               },
                               sought}));
}

} // namespace navkiln
