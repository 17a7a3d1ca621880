#pragma once

#include "core/check/game/board.h"

#include <deque>
#include <unordered_map>

namespace navkiln {

constexpr std::size_t maxGameStates = 200'000;

/// Where the agent is, and which keys it has taken and doors it has opened.
struct GameState {
    std::uint32_t where = 0; ///< A zone or a cell, as the search at hand has it.
    Items done;

    friend bool operator==(const GameState&, const GameState&) = default;

    struct Hash {
        std::size_t operator()(const GameState& state) const {
            return std::hash<Items>()(state.done) * 31 + state.where;
        }
    };
};

/// The keys and doors that a player loses nothing by passing over, and nothing by taking: the keys that cannot be left
/// behind for good, and the doors whose key is never used up.
Items harmlessItems(const Board& board);

/// Decides which states of a game can be won. States that differ only in harmless items within reach, or in zones that
/// lead to each other, count as one; so most doors add no states at all. Every call throws Undecided and Stopped.
class GameSolver {
public:
    struct Options {
        Items harmless;
        Items ignored; ///< Keys that are not picked up, and doors that are not opened.
        std::size_t mostStates = maxGameStates;
        StopToken stop;
    };

    GameSolver(const Board& board, Options options) : board_(board), options_(options) {}

    void setStop(StopToken stop) { options_.stop = stop; }
    bool canWin(const GameState& state) { return canWin(idOf(state)); }

    /// A state that the agent can get into from the start, and cannot win from.
    std::optional<GameState> findLoss();

private:
    enum class Verdict : std::uint8_t { Unknown, Winnable, Lost };
    struct Known {
        GameState state;
        Verdict verdict = Verdict::Unknown;
        std::optional<std::vector<std::uint32_t>> next;
    };

    /// The zones that the agent can get to and back from with no choice that matters, the lowest first.
    std::vector<std::uint32_t> roamingGround(const GameState& state) const;
    std::uint32_t idOf(GameState state);
    const std::vector<std::uint32_t>& nextOf(std::uint32_t id);
    bool canWin(std::uint32_t id);

    const Board& board_;
    Options options_;
    std::unordered_map<GameState, std::uint32_t, GameState::Hash> ids_;
    std::deque<Known> known_;
};

} // namespace navkiln
