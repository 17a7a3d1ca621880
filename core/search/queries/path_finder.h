#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"
#include "core/grid/heuristic.h"
#include "core/search/prepared/preprocessing.h"
#include "core/search/queries/path.h"
#include "core/search/queries/search_trace.h"

#include <functional>
#include <memory>
#include <vector>

namespace navkiln {

/// `auto` is the fastest exact method. Only `astar` and `greedy` read the search settings.
enum class Algorithm { Auto, Dijkstra, AStar, Greedy, Jps, Hierarchy, NavMesh };

template <>
struct Spelling<Algorithm> {
    static constexpr std::array names{"auto", "dijkstra", "astar", "greedy", "jps", "hierarchy", "navmesh"};
};

/// Whether it finds a cheapest path whatever the settings.
constexpr bool isExact(Algorithm algorithm) {
    return algorithm == Algorithm::Auto || algorithm == Algorithm::Dijkstra || algorithm == Algorithm::Jps;
}

/// The share by which a cost is above the cheapest; 0 where only rounding parts them.
constexpr double excessOver(double cheapest, double cost) {
    return cost > cheapest * (1 + 1e-6) ? cost / cheapest - 1 : 0;
}

/// Answers queries on one grid, and reuses its memory between them. One for each thread.
class PathFinder {
public:
    /// The preprocessed tables must outlive it. `hierarchy` and `navmesh` need theirs.
    explicit PathFinder(const CostGrid& grid, const Preprocessing& preprocessing = {});
    ~PathFinder();

    /// Goes on to another grid of the same shape, and keeps its memory. It ends a search in progress.
    void follow(const CostGrid& grid);
    /// The same for other tables.
    void use(const Preprocessing& preprocessing);

    /// The scale that A* runs at with those settings.
    double scaleFor(const SearchSettings& settings);

    /// A start or goal that is blocked or off the map gives no path. Throws UnfitSearch and Stopped.
    Path find(Cell start, Cell goal, Algorithm algorithm = Algorithm::Auto, const SearchSettings& settings = {},
              StopToken stop = {}, SearchTrace* trace = nullptr);

    /// find() in slices, which allocate nothing once an earlier search was as large.  Throws UnfitSearch.
    void begin(Cell start, Cell goal, Algorithm algorithm, const SearchSettings& settings);
    /// Closes at most this many cells. Null until the search is over; the path lives until the next one.
    const Path* advance(std::size_t expansions);

    /// Like begin(), for only the hierarchy's stops, and for a mesh path between any two points.
    void beginStops(Cell start, Cell goal);
    void beginTaut(Point start, Point goal, double clearance);

    /// Dijkstra with no goal: records the cheapest way from `start` to every cell that it closes. Throws Stopped.
    void explore(Cell start, StopToken stop, SearchTrace& trace);

    /// Calls `visit(cell, cost)` for each cell that costs at most `budget` to reach, the cheapest first. Throws
    /// Stopped.
    void visitWithin(Cell start, double budget, StopToken stop, const std::function<void(Cell, double)>& visit);

    /// Later searches give up, with no path, when they have closed this many cells.
    void limitExpansions(std::size_t limit);

private:
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
};

} // namespace navkiln
