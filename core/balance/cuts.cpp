#include "core/balance/cuts.h"

#include "core/search/analyses/choke_points.h"

#include <iterator>
#include <map>
#include <utility>

namespace navkiln {
namespace {

/// A maximum flow from the starts to the goals, in which a cell carries one unit unless it is protected. Each cell is
/// two nodes, its entrance and then its exit, and the padding's first cell is the source and the sink.
class CellFlow {
public:
    CellFlow(const CostGrid& grid, std::span<const Cell> starts, std::span<const Cell> goals, StopToken stop)
        : grid_(grid), stop_(stop), cells_(grid.layout().size()) {
        for (const std::span<const Cell> ends : {starts, goals}) {
            std::vector<Cell> standing;
            std::ranges::copy_if(ends, std::back_inserter(standing), [&](Cell cell) { return grid.canStand(cell); });
            protectOpenGround(std::move(standing));
        }
        for (const Cell start : starts) {
            if (grid.canStand(start)) {
                starts_.push_back(grid.layout().indexOf(start));
            }
        }
        for (const Cell goal : goals) {
            if (grid.canStand(goal)) {
                cells_[grid.layout().indexOf(goal)].isGoal = true;
            }
        }
    }

    /// Absent once it would be too wide.
    std::optional<Cut> nextCut() {
        while (augment()) {
            if (++width_ > widestCut) {
                return std::nullopt;
            }
        }
        if (width_ == 0) {
            return std::nullopt;
        }
        // A full cell is in some smallest cut just when nothing more can get from its entrance to its exit.
        const std::vector<std::uint32_t> components = componentsOfResidual();
        Cut cut;
        for (CellIndex cell = 0; cell < std::ssize(cells_); ++cell) {
            if (isFull(cell) && components[entranceOf(cell)] != components[exitOf(cell)]) {
                cells_[cell].isProtected = true;
                cut.alternatives.push_back(grid_.layout().cellOf(cell));
                if (cameFrom_[entranceOf(cell)] != unseen && cameFrom_[exitOf(cell)] == unseen) {
                    cut.cells.push_back(cut.alternatives.back());
                }
            }
        }
        std::ranges::sort(cut.cells);
        std::ranges::sort(cut.alternatives);
        return cut;
    }

private:
    using Node = std::int32_t;
    static constexpr Node source = 0;
    static constexpr Node sink = 1;
    static constexpr Node unseen = -1;

    struct CellState {
        bool isProtected = false;
        bool isGoal = false;
        std::uint8_t load = 0;
    };

    static Node entranceOf(CellIndex cell) { return 2 * cell; }
    static Node exitOf(CellIndex cell) { return 2 * cell + 1; }
    bool isFull(CellIndex cell) const { return cells_[cell].load > 0 && !cells_[cell].isProtected; }

    bool isOpenGround(Cell cell) const {
        const GridShape& shape = grid_.shape();
        for (int side = 0; side < sideCount(shape.topology); ++side) {
            if (shape.contains(neighbour(shape.topology, cell, side)) && !grid_.canStepBothWays(cell, side)) {
                return false;
            }
        }
        return true;
    }

    void protectOpenGround(std::vector<Cell> ring) {
        const Topology topology = grid_.shape().topology;
        std::vector<bool> isSeen(cells_.size());
        for (int steps = 0; steps <= openGroundSteps; ++steps) {
            for (const Cell cell : std::exchange(ring, {})) {
                const CellIndex index = grid_.layout().indexOf(cell);
                if (isSeen[index] || (steps > 0 && !isOpenGround(cell))) {
                    continue;
                }
                isSeen[index] = cells_[index].isProtected = true;
                for (int side = 0; side < sideCount(topology); ++side) {
                    if (grid_.canStepBothWays(cell, side)) {
                        ring.push_back(neighbour(topology, cell, side));
                    }
                }
            }
        }
    }

    /// Calls `visit(node)` for each edge that could carry more.
    template <typename Visit>
    void forEachResidual(Node node, Visit visit) const {
        const CellIndex cell = node / 2;
        if (node == source) {
            std::ranges::for_each(starts_, [&](CellIndex start) { visit(entranceOf(start)); });
        } else if (node == sink || (node == entranceOf(cell) && cells_[cell].load > 0)) {
            for (auto [edge, end] = carried_.equal_range(node); edge != end; ++edge) {
                visit(edge->second);
            }
        }
        if (cell == 0) {
            return;
        }
        if (node == entranceOf(cell) ? !isFull(cell) : cells_[cell].load > 0) {
            visit(node ^ 1);
        }
        if (node == exitOf(cell)) {
            forEachEssentialMove(grid_, cell, [&](CellIndex to) { visit(entranceOf(to)); });
            if (cells_[cell].isGoal) {
                visit(sink);
            }
        }
    }

    bool augment() {
        stop_.throwIfRequested();
        cameFrom_.assign(2 * cells_.size(), unseen);
        cameFrom_[source] = source;
        std::vector<Node> queue{source};
        for (std::size_t at = 0; at < queue.size() && cameFrom_[sink] == unseen; ++at) {
            forEachResidual(queue[at], [&, from = queue[at]](Node to) {
                if (cameFrom_[to] == unseen) {
                    cameFrom_[to] = from;
                    queue.push_back(to);
                }
            });
        }
        if (cameFrom_[sink] == unseen) {
            return false;
        }
        for (Node node = sink; node != source; node = cameFrom_[node]) {
            carry(cameFrom_[node], node);
        }
        return true;
    }

    void carry(Node from, Node to) {
        const bool leavesEntrance = from != source && from == entranceOf(from / 2);
        if (from / 2 == to / 2) {
            cells_[from / 2].load += leavesEntrance ? 1 : -1;
        } else if (leavesEntrance) {
            const auto [first, end] = carried_.equal_range(from);
            carried_.erase(std::find_if(first, end, [to](const auto& edge) { return edge.second == to; }));
        } else {
            carried_.emplace(to, from);
        }
    }

    /// Strongly connected components, by the path-based method. The sink leads back along all the flow, so one search
    /// from it meets every loaded cell.
    std::vector<std::uint32_t> componentsOfResidual() const {
        stop_.throwIfRequested();
        const auto done = static_cast<std::uint32_t>(2 * cells_.size());
        std::vector<std::uint32_t> labels(
            done); // A node's height in `open`, from 1, and then its component, past `done`.
        std::vector<Node> open;
        std::vector<std::uint32_t> roots;
        std::uint32_t component = done;
        for (std::vector<Node> work{sink}; !work.empty();) { // A complement says that its node is to be left.
            const Node node = work.back();
            work.pop_back();
            if (node >= 0 && labels[node] == 0) {
                open.push_back(node);
                roots.push_back(labels[node] = static_cast<std::uint32_t>(open.size()));
                work.push_back(~node);
                forEachResidual(node, [&](Node to) { work.push_back(to); });
            } else if (node >= 0) {
                while (labels[node] < roots.back()) {
                    roots.pop_back();
                }
            } else if (labels[~node] == roots.back()) {
                for (++component; open.size() >= roots.back(); open.pop_back()) {
                    labels[open.back()] = component;
                }
                roots.pop_back();
            }
        }
        return labels;
    }

    const CostGrid& grid_;
    StopToken stop_;
    std::vector<CellState> cells_;
    std::vector<CellIndex> starts_;
    std::multimap<Node, Node> carried_; ///< One entry for each unit between two cells: where to, and where from.
    std::vector<Node> cameFrom_;        ///< Of the last search for more flow.
    std::size_t width_ = 0;
};

} // namespace

std::vector<Cut> narrowestCuts(const CostGrid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                               StopToken stop) {
    CellFlow flow(grid, starts, goals, stop);
    std::vector<Cut> cuts;
    while (std::optional<Cut> cut = cuts.size() < mostCuts ? flow.nextCut() : std::nullopt) {
        cuts.push_back(*std::move(cut));
    }
    return cuts;
}

} // namespace navkiln
