#pragma once

#include "core/grid/topology.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

namespace navkiln {

constexpr double blockedCost = std::numeric_limits<double>::infinity();

/// A link in one direction.
struct Jump {
    Cell from;
    Cell to;
    double cost = 1;

    friend bool operator==(const Jump&, const Jump&) = default;
};

/// What a cost grid is made from.
struct Ground {
    GridShape shape;
    std::vector<std::uint8_t> terrain; ///< Row-major indices into terrainCosts.
    std::vector<double> terrainCosts;  ///< At most 255; blockedCost where the agent cannot go.
    std::vector<Cell> closedCells;
    std::vector<Jump> jumps;
    int agentSize = 1;
};

/// The cells that an agent of this size covers when it stands at `cell`; some may be off the map.
std::vector<Cell> footprint(Topology topology, Cell cell, int size);

/// Where one agent can stand, what it pays there and which steps it can take: the only home of the movement rules.
/// Immutable, so threads can share one.
class CostGrid {
public:
    explicit CostGrid(const Ground& ground);

    const GridShape& shape() const { return shape_; }

    /// False off the map.
    bool canStand(Cell cell) const;
    /// What the agent pays for each unit of length when it enters the cell; blockedCost where it cannot stand.
    double costAt(Cell cell) const;
    /// Bit d is set when the step to neighbour(topology, cell, d) is legal.
    std::uint8_t movesFrom(Cell cell) const;
    /// The links that the agent can take.
    std::span<const Jump> jumps() const;
    /// Calls `visit(to, cost)` for every step and link out of the cell. For clarity; hot loops read the arrays.
    void forEachStep(Cell from, const std::function<void(Cell, double)>& visit) const;
    /// The cheapest step or link from one cell to another; blockedCost when there is none.
    double stepCost(Cell from, Cell to) const;

private:
    GridShape shape_;
};

} // namespace navkiln
