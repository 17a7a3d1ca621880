#pragma once

#include "core/runtime/calls/path_arrays.h"
#include "core/runtime/live/live_level.h"
#include "core/search/queries/flexible_search.h"
#include "core/search/smoothing/sight_line.h"

namespace navkiln::runtime {

/// A PathFinder that follows an agent's map from lease to lease.
class FollowingFinder {
public:
    PathFinder& on(const Lease& map);

private:
    std::optional<PathFinder> finder_;
    std::uint64_t revision_ = 0;
};

/// One thread's searches for one agent, and the memory that they keep.
class GameQuery {
public:
    /// A path's options, checked.
    struct Method {
        Algorithm algorithm = Algorithm::Auto;
        SearchSettings settings;
        bool onlyStops = false;
        bool smooths = false;
    };

    /// The level must outlive it.
    GameQuery(const LiveLevel& level, std::size_t agent)
        : level_(level), agent_(agent), maps_(level.maps(agent)), flexible_(Layout(level.file().shape)) {}

    const LiveLevel& level() const { return level_; }
    std::size_t agent() const { return agent_; }
    MapPool& maps() const { return maps_; }
    RegionGraph::Scratch& reachScratch() { return reachScratch_; }

    /// Fill these in, and then call useNewCosts().
    QueryCosts& newCosts();
    void useNewCosts();
    bool hasCosts() const { return !ground_.costs().empty(); }

    /// Lets go of the map, so that it can be changed in place.
    void endSearch();
    bool isSearching() const { return stage_ != Stage::Idle; }

    // Each of these ends the search that was in progress.
    void beginPath(Cell from, Cell to, const Method& method);
    void beginPathToAny(Cell from, const navkiln_cell* goals, std::size_t count, const Method& method);
    /// The index of a cell among the goals that that was given.
    std::size_t indexOfGoal(Cell cell) const { return std::ranges::find(givenGoals_, cell) - givenGoals_.begin(); }
    void beginTautPath(Point from, Point to, double clearance);
    navkiln_status findPathTowards(Cell from, Cell to, const Method& method, navkiln_path& path);
    navkiln_range findRange(Cell from, double budget);

    navkiln_status continuePath(std::size_t expansions, navkiln_path& path);
    std::optional<RayHit> castRay(Point from, Point to);

private:
    enum class Stage : std::uint8_t { Idle, Unreachable, Tuned, Flexible };

    void takeMap(const Method& method);
    void startPath(Cell from, Cell to, const Method& method);
    void startFlexible(Cell from, const Method& method);
    /// False when the regions show that a search would be in vain.
    bool mayReach(Cell from, Cell to);
    navkiln_status finish(const Path& found, navkiln_path& path);
    void smooth(const Path& found);

    const LiveLevel& level_;
    std::size_t agent_;
    MapPool& maps_;
    Lease map_; ///< Held during a search.
    Stage stage_ = Stage::Idle;
    bool smooths_ = false;

    FollowingFinder following_;
    PathFinder* finder_ = nullptr;
    FlexibleSearch flexible_;
    QueryGround ground_;
    QueryCosts newCosts_;
    RegionGraph::Scratch reachScratch_;
    std::vector<Cell> givenGoals_; ///< The game's array may be that of the last path.
    std::vector<Cell> goals_;

    PathArrays path_;
    LargeArray<navkiln_cell> rangeCells_;
    LargeArray<double> rangeCosts_;
    LargeArray<std::uint32_t> rangePrevious_;
    LargeArray<std::pair<CellIndex, std::uint32_t>> rangeIndices_;
};

} // namespace navkiln::runtime
