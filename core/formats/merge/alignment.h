#pragma once

#include "core/level/level.h"

namespace navkiln {

/// Makes each side's renames and resize in the other two versions, so that they no longer look like changes.
/// Throws EditRefused when that would lose or might misplace a side's work.
void alignVersions(Level& base, Level& ours, Level& theirs);

/// Gives a terrain that only `theirs` has another glyph, if `ours` has taken its own.
void separateGlyphs(const Level& base, const Level& ours, Level& theirs);

} // namespace navkiln
