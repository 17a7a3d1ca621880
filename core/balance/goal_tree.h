#pragma once

#include "core/search/fields/flow_field.h"
#include "core/search/kernels/tick_costs.h"

namespace navkiln {

/// A flow field as a forest whose roots are the goals, numbered so that one comparison tells whether a cell's way
/// passes through another cell.
class GoalTree {
public:
    /// Throws Stopped.
    GoalTree(const CostGrid& grid, const TickCosts& tickCosts, std::span<const Cell> goals, StopToken stop);

    bool reachesGoal(CellIndex cell) const { return nodes_[cell].next != 0; }
    bool isGoal(CellIndex cell) const { return nodes_[cell].next == cell; }
    double ticksToGo(CellIndex cell) const { return nodes_[cell].ticks; }
    /// A goal's is itself.
    CellIndex next(CellIndex cell) const { return nodes_[cell].next; }
    /// Every cell's way passes through that cell.
    bool passesThrough(CellIndex from, CellIndex by) const {
        return nodes_[from].number - nodes_[by].number < nodes_[by].branchSize;
    }

private:
    struct Node {
        double ticks = blockedCost;
        CellIndex next = 0;
        std::uint32_t number = 0; ///< In pre-order, so that a branch is a run of numbers.
        std::uint32_t branchSize = 0;
    };

    std::vector<Node> nodes_;
};

} // namespace navkiln
