#pragma once

#include "core/level/level.h"

// Edits to the text of a world file. All else in it stays as it was typed. Each throws TextError.

namespace navkiln {

std::string withStart(const std::string& text, const Destination& start);
std::string withJoinedEdges(const std::string& text, bool isJoined);
/// Sets where that check leads. It is added, as a `completable` one, if the world lacks it.
std::string withGoal(const std::string& text, const std::string& check, const Destination& goal);
std::string withoutCheck(const std::string& text, const std::string& check);

} // namespace navkiln
