#pragma once

#include "core/check/game/obstruction.h"
#include "core/check/game/walks.h"

namespace navkiln {

/// What playing a game showed. It holds no names, so that it outlives a rename.
struct GameVerdict {
    enum class Kind { Sound, CanBeLost, Unwinnable, TooLarge } kind = Kind::Sound;
    std::optional<Playthrough> played;
    std::optional<Lockout> lockout;
    std::string limit; ///< The one that a game too large has passed.
};

/// Throws Stopped.
GameVerdict playGame(const Board& board, bool wantsWinningWalk, StopToken stop);

/// Gives the events of its walk their words.
void labelEvents(Playthrough& played, std::span<const GameItem> items);
/// The door whose spent key ends the walk, or null.
const GameItem* spenderAtEnd(const Playthrough& played, std::span<const GameItem> items);

} // namespace navkiln
