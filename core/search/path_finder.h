#pragma once

#include "core/grid/cost_grid.h"
#include "core/grid/heuristic.h"
#include "core/grid/stop.h"
#include "core/search/guides.h"
#include "core/search/path.h"

#include <memory>
#include <stdexcept>
#include <vector>

namespace navkiln {

/// `auto` is the fastest exact method. Only `astar` and `greedy` read the search settings.
enum class Algorithm { Auto, Dijkstra, AStar, Greedy, Jps };

template <>
struct Spelling<Algorithm> {
    static constexpr std::array names{"auto", "dijkstra", "astar", "greedy", "jps"};
};

/// Whether it finds a cheapest path whatever the settings.
constexpr bool isExact(Algorithm algorithm) {
    return algorithm == Algorithm::Auto || algorithm == Algorithm::Dijkstra || algorithm == Algorithm::Jps;
}

/// The share by which a cost is above the cheapest; 0 where only rounding parts them.
constexpr double excessOver(double cheapest, double cost) {
    return cost > cheapest * (1 + 1e-6) ? cost / cheapest - 1 : 0;
}

/// An algorithm or heuristic that does not fit the grid. what() says why.
struct UnfitSearch : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What a search did, for the playtest to replay.
struct SearchTrace {
    /// A cell joined the open list, or was reached more cheaply while on it.
    struct Opening {
        Cell cell;
        Cell parent; ///< The cell itself for the start.
        double g = 0;
        std::uint32_t step = 0; ///< How many cells had been closed.
    };

    std::vector<Cell> closed;              ///< In order.
    std::vector<Opening> openings;         ///< In order.
    Heuristic heuristic = Heuristic::Zero; ///< As resolveHeuristic() gives it.
    double scale = 0;
    double weight = 1;
    bool greedy = false;
    std::size_t limit = std::numeric_limits<std::size_t>::max(); ///< Recording ends at this many closed cells.
};

/// Answers queries on one grid, which must outlive it, and reuses its memory between them. One for each thread.
class PathFinder {
public:
    /// `auto` uses the guides, whose tables must outlive it too.
    explicit PathFinder(const CostGrid& grid, const Guides& guides = {});
    ~PathFinder();

    /// A start or goal that is blocked or off the map gives no path. Throws UnfitSearch and Stopped.
    Path find(Cell start, Cell goal, Algorithm algorithm = Algorithm::Auto, const SearchSettings& settings = {},
              StopToken stop = {}, SearchTrace* trace = nullptr);

    /// find() in slices, which allocate nothing once an earlier search was as large. Throws UnfitSearch.
    void begin(Cell start, Cell goal, Algorithm algorithm, const SearchSettings& settings);
    /// Closes at most this many cells. Null until the search is over; the path lives until the next one.
    const Path* advance(std::size_t expansions);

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
