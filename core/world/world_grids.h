#pragma once

#include "core/search/joined/joined_grids.h"
#include "core/world/world.h"

#include <list>

namespace navkiln {

/// The parts of a level that lead to each other by steps, and the moves between those parts. Each cell of a forced
/// portal is a part of its own.
struct LevelRegions {
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    LevelRegions(const JoinedGrids& grids, int level);

    std::vector<std::uint32_t> regionOf;                        ///< By CellIndex.
    std::vector<CellIndex> firstCells;                          ///< By region.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> moves; ///< From a region to another.
};

/// What was worked out about each level, and holds until that level is replaced. For one job at a time.
class WorldCache {
public:
    struct Grid {
        Agent agent;
        std::vector<std::string> closed;
        std::shared_ptr<const CostGrid> costs;
        std::vector<RimBar> rimBars;
        std::shared_ptr<const LevelRegions> regions; ///< Null until it is needed.
    };

    /// Forgets the levels that the world no longer has.
    void follow(const World& world);
    /// Threads may ask for different levels at once. Throws UnknownName.
    Grid& gridOf(const WorldLevel& level, const Agent& agent, const std::vector<std::string>& closed = {});

    std::atomic<std::size_t> gridsBuilt = 0;

private:
    std::map<std::shared_ptr<const Level>, std::list<Grid>> grids_;
};

/// The crossings of a level's outer sides that its fences bar, sorted.
std::vector<RimBar> rimBarsOf(const Level& level);
/// Those that have a key.
std::vector<LinkId> gatedLinksOf(const Level& level);

struct WorldSearchOptions {
    int jobs = 1;
    StopToken stop;
};

/// A world as one agent meets it. The world and the cache must outlive this.
class WorldGrids {
public:
    /// A closed door is `LEVEL:DOOR`. Throws UnknownName and Stopped.
    WorldGrids(const World& world, WorldCache& cache, std::string_view agent = {},
               std::span<const std::string> closed = {}, WorldSearchOptions options = {});

    const World& world() const { return world_; }
    const JoinedGrids& joined() const { return *joined_; }
    const std::string& agent() const { return agent_; }
    const std::vector<std::string>& closedOn(int level) const { return grids_[level]->closed; }
    const WorldSearchOptions& options() const { return options_; }
    /// Threads may ask for different levels at once.
    const LevelRegions& regionsOf(int level) const;

    /// Where one arrives, or where a path begins. Absent when the level or the marker is missing.
    std::optional<LevelCell> cellOf(const Destination& place) const;
    /// Where a path to it may end.
    std::vector<Cell> placesOf(const Destination& place) const;

private:
    const World& world_;
    std::string agent_;
    WorldSearchOptions options_;
    std::vector<WorldCache::Grid*> grids_;
    std::optional<JoinedGrids> joined_;
};

} // namespace navkiln
