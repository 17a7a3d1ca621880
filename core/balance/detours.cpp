#include "core/balance/detours.h"

#include "core/balance/goal_tree.h"
#include "core/parallel/parallel.h"
#include "core/search/kernels/best_first_search.h"

#include <iterator>
#include <map>
#include <set>

// Only a wall that touches one cheapest way can add anything. Each cell is labelled with its fork: the last cell of
// that way on its own cheapest path from the start. A wall leaves the cost from the start as it was wherever the fork
// is early enough, and the cost to go wherever the flow field passes it by. So A* has only the cells between those two
// sets to search, and it begins at the moves that cross out of the first.

namespace navkiln {
namespace {

/// The moves that a wall on one cell takes away.
class Blockage {
public:
    Blockage(const CostGrid& grid, Cell wall) : grid_(grid) {
        const GridShape& shape = grid.shape();
        for (const Cell position : positionsOver(shape.topology, {&wall, 1}, grid.agentSize())) {
            if (grid.canStand(position)) {
                covered_.push_back(grid.layout().indexOf(position));
            }
        }
        std::ranges::sort(covered_);
    }

    bool covers(CellIndex cell) const { return std::ranges::binary_search(covered_, cell); }
    bool stops(CellIndex from, CellIndex to, int diagonal) const {
        return covers(from) || covers(to) ||
               (diagonal >= 0 &&
                !grid_.clearsCorner(from, diagonal, [this](CellIndex middle) { return !covers(middle); }));
    }

    /// Calls `visitCell(cell)` for the cells that it covers, and `visitDiagonal(from, to)` for the diagonals past its
    /// corners that it stops. Either may come twice.
    template <typename VisitCell, typename VisitDiagonal>
    void forEachLoss(VisitCell visitCell, VisitDiagonal visitDiagonal) const {
        const Layout& layout = grid_.layout();
        for (const CellIndex cell : covered_) {
            visitCell(cell);
            for (int side = 0; side < 4 && grid_.shape().topology == Topology::Square8; ++side) {
                const CellIndex from = cell + layout.offsets(0)[side];
                if (grid_.canStand(layout.cellOf(cell) + squareDirections[side])) {
                    grid_.forEachStep<Way::Out>(from, [&](const Arc& arc) {
                        if (arc.isDiagonal && stops(from, arc.other, arc.direction)) {
                            visitDiagonal(from, arc.other);
                        }
                    });
                }
            }
        }
    }

private:
    const CostGrid& grid_;
    std::vector<CellIndex> covered_;
};

int diagonalOf(const Arc& arc) {
    return arc.isDiagonal ? arc.direction : -1;
}

/// The detours of one start.
class DetourSearch {
public:
    DetourSearch(const CostGrid& grid, const TickCosts& tickCosts, const GoalTree& tree, CellIndex start,
                 StopToken stop)
        : grid_(grid), tickCosts_(tickCosts), tree_(tree), stop_(stop), way_{start},
          forks_(grid.layout().size(), noFork), parents_(grid.layout().size()), search_(grid.layout().size()) {
        while (!tree.isGoal(way_.back())) {
            way_.push_back(tree.next(way_.back()));
        }
        findForks();
    }

    const std::vector<CellIndex>& way() const { return way_; }

    std::vector<BuildSite> sites() {
        std::vector<std::pair<int, Cell>> byFork;
        for (const Cell wall : wallsOnWay()) {
            byFork.emplace_back(firstForkLost(Blockage(grid_, wall)), wall);
        }
        std::ranges::sort(byFork);
        std::vector<BuildSite> sites;
        auto waiting = crossings_.begin();
        for (const auto& [fork, wall] : byFork) {
            if (fork == noFork) {
                break;
            }
            for (; waiting != crossings_.end() && waiting->fromFork < fork; ++waiting) {
                if (waiting->toFork >= fork) {
                    current_.insert(*waiting);
                }
            }
            if (const double extra = ticksAround(Blockage(grid_, wall), fork) - tree_.ticksToGo(way_[0]); extra > 0) {
                sites.push_back({wall, extra / tickCosts_.ticksPerCost});
            }
        }
        return sites;
    }

private:
    static constexpr int noFork = std::numeric_limits<int>::max();

    /// A move to a later fork. The start is entered, and each goal is left, by one that stays on its cell.
    struct Crossing {
        double total = 0; ///< Of the cheapest way that makes it.
        CellIndex from = 0;
        CellIndex to = 0;
        int diagonal = -1;
        int fromFork = 0;
        int toFork = 0;

        friend auto operator<=>(const Crossing&, const Crossing&) = default;
    };

    void findForks() {
        for (int index = 0; index < std::ssize(way_); ++index) {
            forks_[way_[index]] = index;
            parents_[way_[index]] = way_[std::max(index - 1, 0)];
        }
        std::vector<CellIndex> settled;
        search_.begin({0, 0, 0, way_[0]});
        search_.run(stop_, [&](CellIndex cell, double ticks) {
            if (!tree_.isGoal(settled.emplace_back(cell))) {
                grid_.forEachOut(cell, [&](const Arc& arc) { relax(cell, arc.other, ticks + tickCosts_.of(arc)); });
            }
            return false;
        });
        crossings_.push_back({tree_.ticksToGo(way_[0]), way_[0], way_[0], -1, -1, 0});
        std::ranges::for_each(settled, [this](CellIndex cell) { addCrossingsFrom(cell); });
        std::ranges::sort(crossings_, {}, &Crossing::fromFork);
    }

    /// Of equal paths, a cell takes the one that leaves the way last, which keeps the later searches small.
    void relax(CellIndex from, CellIndex to, double ticks) {
        if (!tree_.reachesGoal(to) || search_.isClosed(to)) {
            return;
        }
        const bool improves = search_.improves(to, ticks);
        const bool isOnWay = forks_[to] != noFork && way_[forks_[to]] == to;
        if (!isOnWay && (improves || (ticks == search_.costOf(to) && forks_[from] > forks_[to]))) {
            forks_[to] = forks_[from];
            parents_[to] = from;
        }
        if (improves) {
            search_.open({ticks, 0, 0, to}, from, ticks);
        }
    }

    void addCrossingsFrom(CellIndex cell) {
        const double ticks = search_.costOf(cell);
        if (tree_.isGoal(cell)) {
            crossings_.push_back({ticks, cell, cell, -1, forks_[cell], noFork});
            return;
        }
        grid_.forEachOut(cell, [&](const Arc& arc) {
            if (forks_[arc.other] > forks_[cell] && forks_[arc.other] != noFork) {
                crossings_.push_back({ticks + tickCosts_.of(arc) + tree_.ticksToGo(arc.other), cell, arc.other,
                                      diagonalOf(arc), forks_[cell], forks_[arc.other]});
            }
        });
    }

    std::set<Cell> wallsOnWay() const {
        const GridShape& shape = grid_.shape();
        std::set<Cell> walls;
        Cell last = grid_.layout().cellOf(way_[0]);
        for (const CellIndex index : way_) {
            const Cell cell = grid_.layout().cellOf(index);
            const bool mayCutCorner =
                shape.topology == Topology::Square8 && std::abs(cell.x - last.x) == 1 && std::abs(cell.y - last.y) == 1;
            for (const Cell position :
                 {cell, mayCutCorner ? Cell{cell.x, last.y} : cell, mayCutCorner ? Cell{last.x, cell.y} : cell}) {
                if (grid_.canStand(position)) {
                    const std::vector<Cell> under = footprint(shape.topology, position, grid_.agentSize());
                    walls.insert(under.begin(), under.end());
                }
            }
            last = cell;
        }
        return walls;
    }

    /// Cells with an earlier fork than this keep their cost from the start.
    int firstForkLost(const Blockage& blockage) const {
        int first = noFork;
        const auto lose = [&](CellIndex cell) { first = std::min(first, forks_[cell]); };
        blockage.forEachLoss(lose, [&](CellIndex from, CellIndex to) {
            if (parents_[to] == from) {
                lose(to);
            }
        });
        return first;
    }

    double ticksAround(const Blockage& blockage, int fork) {
        std::vector<CellIndex> cutBranches;
        const auto cut = [&](CellIndex cell) { cutBranches.push_back(cell); };
        blockage.forEachLoss(cut, [&](CellIndex from, CellIndex to) {
            if (tree_.next(from) == to) {
                cut(from);
            }
        });
        const auto isClear = [&](CellIndex cell) {
            return std::ranges::none_of(cutBranches, [&](CellIndex root) { return tree_.passesThrough(cell, root); });
        };
        const auto offer = [&](CellIndex cell, double total) {
            if (const double ticks = total - tree_.ticksToGo(cell); search_.improves(cell, ticks)) {
                search_.open({total, ticks, 0, cell}, cell, ticks);
            }
        };

        search_.clear();
        for (auto crossing = current_.begin(); crossing != current_.end();) {
            if (crossing->toFork < fork) {
                crossing = current_.erase(crossing);
                continue;
            }
            if (!blockage.stops(crossing->from, crossing->to, crossing->diagonal)) {
                offer(crossing->to, crossing->total);
                if (isClear(crossing->to)) {
                    break;
                }
            }
            ++crossing;
        }
        const std::optional<NodeId> end = search_.run(stop_, [&](CellIndex cell, double ticks) {
            if (isClear(cell)) {
                return true;
            }
            grid_.forEachOut(cell, [&](const Arc& arc) {
                if (forks_[arc.other] >= fork && tree_.reachesGoal(arc.other) && !search_.isClosed(arc.other) &&
                    !blockage.stops(cell, arc.other, diagonalOf(arc))) {
                    offer(arc.other, ticks + tickCosts_.of(arc) + tree_.ticksToGo(arc.other));
                }
            });
            return false;
        });
        return end ? search_.costOf(*end) + tree_.ticksToGo(*end) : blockedCost;
    }

    const CostGrid& grid_;
    const TickCosts& tickCosts_;
    const GoalTree& tree_;
    StopToken stop_;
    std::vector<CellIndex> way_;
    std::vector<int> forks_; ///< Indices in `way_`.
    std::vector<CellIndex> parents_;
    std::vector<Crossing> crossings_;
    std::set<Crossing> current_; ///< Those that leave from before the fork at hand, the cheapest first.
    BestFirstSearch<ExactHeap> search_;
};

} // namespace

Detours findDetours(const CostGrid& grid, std::span<const Cell> starts, std::span<const Cell> goals, StopToken stop) {
    const Layout& layout = grid.layout();
    const TickCosts tickCosts(grid);
    const GoalTree tree(grid, tickCosts, goals, stop);
    Detours detours{std::vector<Detours::Approach>(starts.size())};
    std::vector<std::vector<BuildSite>> sitesOf(starts.size());
    // Each search holds 24 bytes a cell, so only two run at once.
    parallelFor(starts.size(), std::min(coreCount(), 2), [&](std::size_t index) {
        if (grid.canStand(starts[index]) && tree.reachesGoal(layout.indexOf(starts[index]))) {
            DetourSearch search(grid, tickCosts, tree, layout.indexOf(starts[index]), stop);
            sitesOf[index] = search.sites();
            detours.ways[index].cost = tree.ticksToGo(search.way().front()) / tickCosts.ticksPerCost;
            std::ranges::transform(search.way(), std::back_inserter(detours.ways[index].cells),
                                   [&](CellIndex cell) { return layout.cellOf(cell); });
        }
    });
    std::map<Cell, BuildSite> worst;
    for (std::size_t index = 0; index < starts.size(); ++index) {
        for (const BuildSite& site : sitesOf[index]) {
            if (BuildSite& known = worst[site.cell]; site.extra > known.extra) {
                known = {site.cell, site.extra, index};
            }
        }
    }
    for (const auto& [cell, site] : worst) {
        detours.cells.push_back(site);
    }
    return detours;
}

} // namespace navkiln
