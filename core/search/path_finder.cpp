#include "core/search/path_finder.h"

#include "core/search/admissibility.h"
#include "core/search/jump_scanner.h"
#include "core/search/node_table.h"
#include "core/search/open_list.h"
#include "core/search/tariff.h"

#include <bit>

namespace navkiln {

/// The order in which one query expands cells.
struct Ranking {
    Topology topology = Topology::Square8;
    Cell start;
    Cell goal;
    Heuristic heuristic = Heuristic::Zero;
    double straight = 0; ///< Ticks that weight × h counts for a step.
    double diagonal = 0;
    double gShare = 1;           ///< 0 for greedy best-first.
    double gLimit = blockedCost; ///< In ticks; dearer cells are not opened.
    bool jumps = false;          ///< Only jump points are opened.

    OpenList::Entry entry(CellIndex index, Cell cell, double g) const {
        const Cell origin = toAxial(topology, start);
        const Cell line = toAxial(topology, goal) - origin;
        const Cell offset = toAxial(topology, cell) - origin;
        // Twice the area of a triangle on the line from start to goal, so it grows with the distance from that line.
        const auto offLine = static_cast<std::uint32_t>(std::abs(line.x * offset.y - line.y * offset.x));
        return {g * gShare + measureDistance(heuristic, topology, cell, goal, straight, diagonal), g * gShare, offLine,
                index};
    }
};

namespace {

struct NoListener {
    void opened(Cell /*cell*/, Cell /*parent*/, double /*g*/) const {}
    void closed(Cell /*cell*/, double /*g*/) const {}
};

struct TraceListener {
    SearchTrace& trace;
    double ticksPerCost;

    void opened(Cell cell, Cell parent, double g) const {
        if (trace.closed.size() < trace.limit) {
            trace.openings.push_back({cell, parent, g / ticksPerCost, static_cast<std::uint32_t>(trace.closed.size())});
        }
    }
    void closed(Cell cell, double /*g*/) const {
        if (trace.closed.size() < trace.limit) {
            trace.closed.push_back(cell);
        }
    }
};

struct VisitListener {
    const std::function<void(Cell, double)>& visit;
    double ticksPerCost;

    void opened(Cell /*cell*/, Cell /*parent*/, double /*g*/) const {}
    void closed(Cell cell, double g) const { visit(cell, g / ticksPerCost); }
};

} // namespace

struct PathFinder::Workspace {
    explicit Workspace(const CostGrid& searched) : grid(searched), tariff(searched), nodes(searched.layout().size()) {}

    double scaleFor(const SearchSettings& settings) {
        if (settings.scale) {
            return *settings.scale;
        }
        std::optional<double>& known = safeScales[static_cast<std::size_t>(settings.heuristic)];
        if (!known) {
            known = scaleInUse(grid, settings);
        }
        return *known;
    }

    Ranking rank(Cell start, Cell goal, Heuristic heuristic, double factor, bool greedy) const {
        // Where the heuristic and the grid agree on a diagonal, they must agree on its ticks too.
        const GridShape& shape = grid.shape();
        double diagonal = assumedDiagonal(heuristic, shape);
        if (shape.topology == Topology::Square8 && diagonal == shape.diagonalCost) {
            diagonal = tariff.diagonalLength;
        }
        const double straight = tariff.ticksOf(factor);
        return {.topology = shape.topology,
                .start = start,
                .goal = goal,
                .heuristic = heuristic,
                .straight = straight,
                .diagonal = diagonal == 2 ? 2 * straight : tariff.ticksOf(factor * diagonal),
                .gShare = greedy ? 0.0 : 1.0};
    }

    /// Absent when the agent cannot stand at one of the ends.
    std::optional<Ranking> plan(Cell start, Cell goal, Algorithm algorithm, const SearchSettings& settings,
                                SearchTrace* trace) {
        const SearchSettings used = algorithm == Algorithm::Dijkstra ? SearchSettings{Heuristic::Zero, 0}
                                    : isExact(algorithm)             ? SearchSettings{}
                                                                     : settings;
        if (algorithm == Algorithm::Jps && !jumpRefusal.empty()) {
            throw UnfitSearch(jumpRefusal);
        }
        if (!heuristicFits(used.heuristic, grid.shape().topology)) {
            throw UnfitSearch("the " + nameOf(used.heuristic) + " heuristic needs a hex grid, and this one is " +
                              nameOf(grid.shape().topology));
        }
        const Heuristic heuristic = resolveHeuristic(used.heuristic, grid.shape());
        const double scale = scaleFor(used);
        if (trace != nullptr) {
            *trace = {.heuristic = heuristic,
                      .scale = scale,
                      .weight = used.weight,
                      .greedy = algorithm == Algorithm::Greedy,
                      .limit = trace->limit};
        }
        if (!grid.canStand(start) || !grid.canStand(goal)) {
            return std::nullopt;
        }
        Ranking ranking = rank(start, goal, heuristic, scale * used.weight, algorithm == Algorithm::Greedy);
        ranking.jumps = algorithm == Algorithm::Jps;
        return ranking;
    }

    Ranking rankWithoutGoal(Cell start) const {
        const Cell inPadding{-1, -1};
        return rank(start, inPadding, Heuristic::Zero, 0, false);
    }

    template <typename Listener>
    const Path& search(const Ranking& ranking, StopToken stop, const Listener listener) {
        begin(ranking, listener);
        advance(expansionLimit, stop, listener);
        return path;
    }

    /// Leaves no search in progress, and no path.
    void clear() {
        open.clear();
        path.cells.clear();
        path = {.cells = std::move(path.cells)};
    }

    template <typename Listener>
    void begin(const Ranking& ranking, const Listener listener) {
        const CellIndex start = grid.layout().indexOf(ranking.start);
        clear();
        inProgress = ranking;
        if (ranking.jumps) {
            arrivals.resize(grid.layout().size());
            arrivals[start] = JumpScanner::noArrival;
        }
        nodes.beginSearch();
        nodes.open(start, start, 0);
        open.push(ranking.entry(start, ranking.start, 0));
        listener.opened(ranking.start, ranking.start, 0);
    }

    /// The search is over when the open list is empty.
    template <typename Listener>
    void advance(std::size_t expansions, StopToken stop, const Listener listener) {
        const Ranking ranking = inProgress;
        const Layout& layout = grid.layout();
        const CellIndex goal = layout.indexOf(ranking.goal);
        while (!open.empty() && expansions > 0) {
            const CellIndex index = open.pop().cell();
            if (nodes.isClosed(index)) {
                continue;
            }
            stop.throwIfRequested();
            const Cell cell = layout.cellOf(index);
            nodes.close(index);
            listener.closed(cell, nodes[index].g);
            ++path.expanded;
            --expansions;
            if (index == goal) {
                tracePath(goal, ranking.jumps);
                open.clear();
                return;
            }

            const double g = nodes[index].g;
            const auto reach = [&](CellIndex next, Cell to, double ticks, int arrival) {
                if (nodes.improves(next, g + ticks) && g + ticks <= ranking.gLimit) {
                    nodes.open(next, index, g + ticks);
                    open.push(ranking.entry(next, to, g + ticks));
                    listener.opened(to, cell, g + ticks);
                    if (ranking.jumps) {
                        arrivals[next] = static_cast<std::uint8_t>(arrival);
                    }
                }
            };
            if (ranking.jumps) {
                forEachJumpPoint(index, goal, reach);
            } else {
                forEachNeighbour(index, cell, reach);
            }
            for (const LinkTable::Entry& link : grid.linksOut().at(index)) {
                reach(link.there, grid.jumps()[link.jump].to, tariff.links[link.jump], JumpScanner::noArrival);
            }
        }
    }

    double ticksInto(CellIndex cell, int direction) const {
        return (isDiagonal(grid.shape().topology, direction) ? tariff.diagonal : tariff.straight)[grid.classes()[cell]];
    }

    template <typename Reach>
    void forEachNeighbour(CellIndex index, Cell cell, Reach reach) const {
        const Layout& layout = grid.layout();
        const std::uint8_t moves = grid.moves()[index];
        for (unsigned left = layout.directions(moves); left != 0; left &= left - 1) {
            const int direction = std::countr_zero(left);
            const CellIndex next = index + layout.offsets(moves)[direction];
            reach(next, cell + layout.steps(moves)[direction], ticksInto(next, direction), direction);
        }
    }

    template <typename Reach>
    void forEachJumpPoint(CellIndex index, CellIndex goal, Reach reach) const {
        for (unsigned left = scanner.onwardDirections(index, arrivals[index]); left != 0; left &= left - 1) {
            const int direction = std::countr_zero(left);
            if (const auto [next, steps] = scanner.scan(index, direction, goal); steps != 0) {
                reach(next, grid.layout().cellOf(next), steps * ticksInto(next, direction), direction);
            }
        }
    }

    void tracePath(CellIndex goal, bool jumped) {
        const Topology topology = grid.shape().topology;
        path.found = true;
        path.cells.push_back(grid.layout().cellOf(goal));
        for (CellIndex index = goal; nodes[index].parent != index; index = nodes[index].parent) {
            const Cell parent = grid.layout().cellOf(nodes[index].parent);
            const bool isLine = jumped && arrivals[index] != JumpScanner::noArrival;
            while (path.cells.back() != parent) {
                path.cells.push_back(
                    isLine ? neighbour(topology, path.cells.back(), oppositeDirection(topology, arrivals[index]))
                           : parent);
            }
        }
        std::ranges::reverse(path.cells);
        for (std::size_t step = 1; step < path.cells.size(); ++step) {
            path.cost += grid.stepCost(path.cells[step - 1], path.cells[step]);
        }
    }

    const CostGrid& grid;
    const Tariff tariff;
    const JumpScanner scanner{grid};
    const std::string jumpRefusal = whyNoJumpPoints(grid);
    NodeTable nodes;
    std::vector<std::uint8_t> arrivals; ///< The direction in which each jump point was reached.
    OpenList open;
    Ranking inProgress;
    Path path;
    std::array<std::optional<double>, Spelling<Heuristic>::names.size()> safeScales;
    std::size_t expansionLimit = std::numeric_limits<std::size_t>::max();
};

PathFinder::PathFinder(const CostGrid& grid) : workspace_(std::make_unique<Workspace>(grid)) {}

PathFinder::~PathFinder() = default;

void PathFinder::limitExpansions(std::size_t limit) {
    workspace_->expansionLimit = limit;
}

void PathFinder::explore(Cell start, StopToken stop, SearchTrace& trace) {
    trace = {};
    if (workspace_->grid.canStand(start)) {
        workspace_->search(workspace_->rankWithoutGoal(start), stop,
                           TraceListener{trace, workspace_->tariff.ticksPerCost});
    }
}

void PathFinder::visitWithin(Cell start, double budget, StopToken stop,
                             const std::function<void(Cell, double)>& visit) {
    if (workspace_->grid.canStand(start)) {
        Ranking ranking = workspace_->rankWithoutGoal(start);
        // A cell that costs exactly the budget is in range, however its steps were rounded.
        ranking.gLimit = budget * workspace_->tariff.ticksPerCost * (1 + 5e-7);
        workspace_->search(ranking, stop, VisitListener{visit, workspace_->tariff.ticksPerCost});
    }
}

Path PathFinder::find(Cell start, Cell goal, Algorithm algorithm, const SearchSettings& settings, StopToken stop,
                      SearchTrace* trace) {
    const std::optional<Ranking> ranking = workspace_->plan(start, goal, algorithm, settings, trace);
    if (!ranking) {
        return {};
    }
    return trace != nullptr ? workspace_->search(*ranking, stop, TraceListener{*trace, workspace_->tariff.ticksPerCost})
                            : workspace_->search(*ranking, stop, NoListener{});
}

void PathFinder::begin(Cell start, Cell goal, Algorithm algorithm, const SearchSettings& settings) {
    workspace_->clear();
    if (const std::optional<Ranking> ranking = workspace_->plan(start, goal, algorithm, settings, nullptr)) {
        workspace_->begin(*ranking, NoListener{});
    }
}

const Path* PathFinder::advance(std::size_t expansions) {
    workspace_->advance(expansions, {}, NoListener{});
    return workspace_->open.empty() ? &workspace_->path : nullptr;
}

} // namespace navkiln
