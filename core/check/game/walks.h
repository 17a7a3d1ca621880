#pragma once

#include "core/check/finding.h"
#include "core/check/game/solver.h"

namespace navkiln {

/// A game played cell by cell.
struct Playthrough {
    Walk walk; ///< Its events have no labels yet.
    Items done;
    std::vector<std::size_t> order; ///< The items, as they were done, and the abilities, as they were first used.
    bool isCheapest = false;
    std::vector<NodeId> nodes; ///< Those of the walk, and the gates between them.
};

/// A cheapest walk into a lost state or, where there are too many walks to tell, one into `loss`.
/// Throws Undecided and Stopped.
Playthrough losingWalk(const Board& board, GameSolver& solver, const GameState& loss, StopToken stop);

/// A walk that wins a game that can be won, with no detour for a key or a door that it can do without.
/// Throws Undecided and Stopped.
Playthrough winningWalk(const Board& board, StopToken stop);

} // namespace navkiln
