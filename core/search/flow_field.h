#pragma once

#include "core/grid/cost_grid.h"
#include "core/grid/stop.h"

#include <optional>
#include <span>

namespace navkiln {

/// For every cell, the cost to the cheapest goal and an optimal step towards it. It does not refer to its grid.
class FlowField {
public:
    /// Goals where the agent cannot stand are ignored. Throws Stopped.
    FlowField(const CostGrid& grid, std::span<const Cell> goals, StopToken stop = {});

    const GridShape& shape() const { return shape_; }
    /// blockedCost where no goal can be reached.
    double costAt(Cell cell) const;
    /// Absent at a goal and where no goal can be reached. Among equal steps the lowest direction wins, then the
    /// first link, so the arrows do not depend on the order of the search.
    std::optional<Cell> next(Cell cell) const;

private:
    GridShape shape_;
};

} // namespace navkiln
