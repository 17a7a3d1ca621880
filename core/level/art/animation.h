#pragma once

#include "core/level/level.h"

namespace navkiln {

/// The tile that shows in its place so many milliseconds after all animations began.
Tile frameAt(const Level& level, Tile tile, std::int64_t time);

/// When any of the level's animations last changed its frame, so that two times with the same picture are equal.
std::int64_t lastFrameChange(const Level& level, std::int64_t time);

} // namespace navkiln
