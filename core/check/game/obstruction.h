#pragma once

#include "core/check/finding.h"
#include "core/check/game/board.h"

namespace navkiln {

/// Whether the goal could be reached without the ignored items, if the agent kept for good every key that it could come
/// to. A quick test that never rules out a game that can be won.
bool couldWinWithLastingKeys(const Board& board, const Items& ignored);

/// Why a game cannot be won although its goal is on the board.
Explanation explainLockedOut(const Board& board);

} // namespace navkiln
