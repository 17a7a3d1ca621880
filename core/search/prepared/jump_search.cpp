#include "core/search/prepared/jump_search.h"

#include "core/search/kernels/prefetch.h"

#include <bit>
#include <utility>

namespace navkiln {
namespace {

constexpr unsigned indexBits = 27;
static_assert((maxGridSide + 3) * (maxGridSide + 2 * Layout::block) < 1 << indexBits);

constexpr int signOf(int value) {
    return value > 0 ? 1 : value < 0 ? -1 : 0;
}

} // namespace

JumpSearch::JumpSearch(const CostGrid& grid, const TickCosts& tickCosts, const Preprocessing& preprocessing)
    : grid_(grid), preprocessing_(preprocessing), scanner_(grid),
      straight_(static_cast<std::int64_t>(tickCosts.cheapestStep)),
      diagonal_(static_cast<std::int64_t>(tickCosts.maxStep)),
      ticksInUnit_(preprocessing.landmarks.ticksInUnit(tickCosts.ticksPerCost)), nodes_(grid.layout().size()) {}

void JumpSearch::begin(Cell start, Cell goal) {
    if (++search_ == 0) {
        std::ranges::fill(nodes_, Node());
        search_ = 1;
    }
    goal_ = goal;
    goalCosts_ = preprocessing_.landmarks.costs[grid_.layout().indexOf(goal)];
    heap_.clear();
    const CellIndex index = grid_.layout().indexOf(start);
    reach(index, {index, start, 0}, JumpScanner::noArrival);
}

inline JumpSearch::Position JumpSearch::moved(Position position, int direction, int steps) const {
    const Cell step = squareDirections[direction];
    return {position.index + steps * grid_.layout().offsets(0)[direction],
            position.cell + Cell{steps * step.x, steps * step.y},
            position.g + steps * (direction < 4 ? straight_ : diagonal_)};
}

inline void JumpSearch::reach(CellIndex parent, Position position, int arrival) {
    const Landmarks::Costs& costs = preprocessing_.landmarks.costs[position.index];
    prefetch(&costs);
    Node& node = nodes_[position.index];
    if (node.search == search_ && node.g <= position.g) {
        return;
    }
    node = {position.g, parent, search_, static_cast<std::uint8_t>(arrival), true};
    prefetch(&preprocessing_.jumps[position.index]);
    const int across = std::abs(position.cell.x - goal_.x);
    const int down = std::abs(position.cell.y - goal_.y);
    // Every step costs the same both ways here, so each landmark gives two bounds.
    const int units = std::max(Landmarks::bound(costs, goalCosts_), Landmarks::bound(goalCosts_, costs));
    const std::int64_t h = std::max(straight_ * std::abs(across - down) + diagonal_ * std::min(across, down),
                                    static_cast<std::int64_t>(units * ticksInUnit_));
    heap_.push_back(static_cast<std::uint64_t>(position.g + h) << indexBits |
                    static_cast<std::uint64_t>(position.index));
    std::ranges::push_heap(heap_, std::greater());
}

inline void JumpSearch::followStraight(CellIndex parent, Position from, int direction) {
    int steps = preprocessing_.jumps[from.index][direction];
    const Cell step = squareDirections[direction];
    const Cell gap = goal_ - from.cell;
    if (gap.x * step.y == gap.y * step.x) {
        const int ahead = gap.x * step.x + gap.y * step.y;
        steps = ahead > 0 && ahead <= std::abs(steps) ? ahead : steps;
    }
    if (steps > 0) {
        reach(parent, moved(from, direction, steps), direction);
    }
}

inline void JumpSearch::followDiagonal(Position from, int direction) {
    const Cell step = squareDirections[direction];
    const CellIndex offset = grid_.layout().offsets(0)[direction];
    for (Position position = from;;) {
        int steps = preprocessing_.jumps[position.index][direction];
        // The goal may lie on a line that fans out where this one meets its row or column.
        const int abreast = std::min((goal_.x - position.cell.x) * step.x, (goal_.y - position.cell.y) * step.y);
        steps = abreast > 0 && abreast <= std::abs(steps) ? abreast : steps;
        if (steps <= 0) {
            return;
        }
        position = moved(position, direction, steps);
        if (position.cell == goal_ || scanner_.forcedTurns(grid_.steps(Way::Out)[position.index - offset],
                                                           grid_.steps(Way::Out)[position.index], direction) != 0) {
            reach(from.index, position, direction);
            return;
        }
        followStraight(from.index, position, direction - 4);
        followStraight(from.index, position, (direction - 3) % 4);
    }
}

bool JumpSearch::advance(std::size_t expansions, Path& path, StopToken stop) {
    while (!heap_.empty() && expansions > 0) {
        stop.throwIfRequested();
        std::ranges::pop_heap(heap_, std::greater());
        const auto index = static_cast<CellIndex>(heap_.back() % (1U << indexBits));
        heap_.pop_back();
        if (!std::exchange(nodes_[index].isOpen, false)) {
            continue;
        }
        --expansions;
        ++path.expanded;
        const Position position{index, grid_.layout().cellOf(index), nodes_[index].g};
        if (position.cell == goal_) {
            tracePath(path);
            heap_.clear();
            break;
        }
        for (unsigned left = scanner_.onwardDirections(index, nodes_[index].arrival); left != 0; left &= left - 1) {
            if (const int direction = std::countr_zero(left); direction < 4) {
                followStraight(index, position, direction);
            } else {
                followDiagonal(position, direction);
            }
        }
    }
    return heap_.empty();
}

void JumpSearch::tracePath(Path& path) const {
    const Layout& layout = grid_.layout();
    path.found = true;
    path.cells.push_back(goal_);
    std::array<int, 2> taken{}; // Straight and diagonal steps.
    Cell cell = goal_;
    const auto walk = [&](Cell step, int steps) {
        path.cells.resize(path.cells.size() + steps);
        std::generate(path.cells.end() - steps, path.cells.end(), [&] { return cell = cell + step; });
        taken[std::abs(step.x * step.y)] += steps;
    };
    for (CellIndex index = layout.indexOf(goal_); nodes_[index].parent != index; index = nodes_[index].parent) {
        // From its parent, a point lies along a diagonal and then a straight line.
        const Cell gap = layout.cellOf(nodes_[index].parent) - cell;
        const int across = std::abs(gap.x);
        const int down = std::abs(gap.y);
        walk(across > down ? Cell{signOf(gap.x), 0} : Cell{0, signOf(gap.y)}, std::abs(across - down));
        walk({signOf(gap.x), signOf(gap.y)}, std::min(across, down));
    }
    std::ranges::reverse(path.cells);
    path.cost = (taken[0] + taken[1] * grid_.shape().diagonalCost) * grid_.costAt(goal_);
}

} // namespace navkiln
