#pragma once

#include "core/grid/cost_grid.h"

#include <functional>

// Other libraries, set up for a grid. Each function returns the cost of the way that it finds from one cell to another.

namespace navkiln::bench {

using PeerSearch = std::function<double(Cell start, Cell goal)>;

/// Over a compressed sparse row graph, which is built beforehand.
PeerSearch boostField(const CostGrid& grid);
PeerSearch boostQuery(const CostGrid& grid);

/// For square8. libtcod rounds a field's costs to hundredths, so its answers are a little off.
PeerSearch tcodField(const CostGrid& grid);
PeerSearch tcodQuery(const CostGrid& grid);

} // namespace navkiln::bench
