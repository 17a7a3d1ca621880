#pragma once

#include "core/grid/cost_grid.h"

namespace navkiln::bench {

/// A rough landscape has patches a quarter as wide, scattered boulders, and roads that wind more.
enum class Relief { Gentle, Rough };

/// A square map of meadow (cost 1), woods (2), marsh (3) and rock, joined by roads (0.5). The same on every run.
Ground makeLandscape(Topology topology, int side, Relief relief = Relief::Gentle);

/// Cells on its roads, all of which can reach each other.
std::vector<Cell> roadCells(const Ground& landscape, std::size_t count);

} // namespace navkiln::bench
