#pragma once

#include "core/grid/plane.h"

namespace navkiln {

/// The direction, of length 1, in which to walk from a point of a square cell so as to pass exactly through one of its
/// corners. It is for a diagonal step that may not stray into the two cells beside it.
Point headingThroughCorner(Cell cell, int diagonal, Point position);

/// The same from a point of a hex to the next. Two of its sides point straight at that one's centre, so a unit on
/// either is led inwards, and not along the side.
Point headingAcrossHex(Topology topology, Cell cell, Cell next, Point position);

} // namespace navkiln
