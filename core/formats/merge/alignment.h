#pragma once

#include "core/level/level.h"

namespace navkiln {

/// Makes the same renames and resize in the base and in `other` as `side` has made, so that they no longer look like
/// changes. Throws EditRefused when that would lose some of `other`'s work.
void followSide(const Level& side, Level& base, Level& other);

/// Gives a terrain that only `theirs` has another glyph, if `ours` has taken its own.
void separateGlyphs(const Level& base, const Level& ours, Level& theirs);

} // namespace navkiln
