#include "core/balance/goal_tree.h"

#include <cmath>
#include <utility>

namespace navkiln {

GoalTree::GoalTree(const CostGrid& grid, const TickCosts& tickCosts, std::span<const Cell> goals, StopToken stop)
    : nodes_(grid.layout().size()) {
    const Layout& layout = grid.layout();
    const FlowField field(grid, goals, stop);
    std::vector<CellIndex> firstChild(nodes_.size());
    std::vector<CellIndex> nextSibling(nodes_.size());
    std::vector<CellIndex> waiting;
    forEachCell(grid.shape().bounds(), [&](Cell cell) {
        const Signpost sign = field.at(cell);
        if (sign.cost == blockedCost) {
            return;
        }
        const CellIndex index = layout.indexOf(cell);
        nodes_[index] = {std::round(sign.cost * tickCosts.ticksPerCost), layout.indexOf(sign.next), 0, 1};
        if (isGoal(index)) {
            waiting.push_back(index);
        } else {
            nextSibling[index] = std::exchange(firstChild[next(index)], index);
        }
    });
    std::vector<CellIndex> order;
    while (!waiting.empty()) {
        const CellIndex cell = order.emplace_back(waiting.back());
        waiting.pop_back();
        nodes_[cell].number = static_cast<std::uint32_t>(order.size());
        for (CellIndex child = firstChild[cell]; child != 0; child = nextSibling[child]) {
            waiting.push_back(child);
        }
    }
    for (auto cell = order.rbegin(); cell != order.rend(); ++cell) {
        nodes_[next(*cell)].branchSize += isGoal(*cell) ? 0 : nodes_[*cell].branchSize;
    }
}

} // namespace navkiln
