#pragma once

#include "resources/painter/tile_shape.h"

// Textures that repeat from one cell to the next, on squares and on hexes.

namespace navkiln::painter {

/// From 0 to 1, and always the same for the same arguments.
double chance(int a, int b, int c = 0);

/// 0 at `from`, 1 at `to` and smooth between.
double ramp(double from, double to, double value);

/// The point as multiples of the steps across sides 0 and 1.
Point inSteps(const TileShape& shape, Point point);

/// Smooth noise from 0 to 1, with `grain` bumps across a cell.
double noise(const TileShape& shape, Point point, int grain, int seed);

struct Stone {
    double fromJoint = 0; ///< In cells.
    double tone = 0;      ///< From 0 to 1, one value a stone.
    Point centre;
};

/// The stone under the point, in a pavement with `grain` stones across a cell.
Stone stoneAt(const TileShape& shape, Point point, int grain, double irregularity);

} // namespace navkiln::painter
