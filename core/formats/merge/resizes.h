#pragma once

#include "core/level/level.h"

namespace navkiln {

/// Gives three versions one size and position. Throws EditRefused when that would lose or might misplace a side's work.
void followResizes(Level& base, Level& ours, Level& theirs);

} // namespace navkiln
