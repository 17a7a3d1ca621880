#pragma once

#include "core/check/finding.h"
#include "core/check/game/board.h"

namespace navkiln {

/// Whether the goal could be reached without the ignored items, if the agent kept for good every key that it could come
/// to. A quick test that never rules out a game that can be won.
bool couldWinWithLastingKeys(const Board& board, const Items& ignored);

/// The zones that the agent gets to with some keys.
struct Stage {
    Items keys;
    std::vector<bool> zones;
};

/// With no key, then with all the keys that those zones hold, and so on. No key is spent.
std::vector<Stage> openingStages(const Board& board);

/// Why a game cannot be won although its goal is on the board.
struct Lockout {
    /// A door in the way, its key, the door in front of that, and so on, until a door has no key in reach or comes
    /// again. Empty when the keys only run out.
    std::vector<std::size_t> chain;
    Items openable;
    bool comesRound = false;
    std::optional<Cell> betterKeyCell; ///< Where the last key would undo a chain that comes round.
};

Lockout findLockout(const Board& board);
Explanation explainLockout(std::span<const GameItem> items, const Lockout& lockout);

} // namespace navkiln
