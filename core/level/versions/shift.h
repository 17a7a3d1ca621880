#pragma once

#include "core/level/level.h"

namespace navkiln {

/// How the contents of a map moved between two versions, when sides were added or cut off.
struct Shift {
    /// What is added to an old cell's position. If uncertain, it is only the likeliest of the shifts that cut off no
    /// more than the sizes demand.
    Cell by;
    bool isCertain = true;
};

/// Finds the shift that leaves the fewest edits of cells and entries to explain. It is certain only if no other comes
/// close. A map that kept its size has stayed put, unless its contents clearly moved together.
Shift findShift(const Level& before, const Level& after);

} // namespace navkiln
