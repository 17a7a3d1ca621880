#pragma once

#include "core/world/world_grids.h"

namespace navkiln {

/// What an agent can get to from one place of a world, with every key. It searches regions and not cells, so after an
/// edit only the edited level is flooded again. The grids must outlive it.
class WorldReach {
public:
    /// A place at which agents come onto a level.
    struct Arrival {
        Cell cell;
        int from = 0; ///< A level.

        friend bool operator==(const Arrival&, const Arrival&) = default;
    };

    /// Throws Stopped.
    WorldReach(const WorldGrids& grids, std::optional<LevelCell> start);

    bool reaches(LevelCell place) const;
    /// Whether the agent could get from another place than the start to any of some cells.
    bool leadsTo(LevelCell from, int level, std::span<const Cell> cells) const;
    bool reachesLevel(int level) const { return levels_[level].isReached; }
    int levelsReached() const { return static_cast<int>(std::ranges::count(levels_, true, &LevelState::isReached)); }
    /// Whether the agent can get to where it sets the portal off, whether or not the portal works.
    bool triggers(int level, int portal) const { return levels_[level].isTriggered[portal]; }
    /// Whether it also works from there.
    bool takes(int level, int portal) const { return levels_[level].isTaken[portal]; }
    /// The first cell at which the agent sets off a portal that has arrivals, and it does not work.
    std::optional<Cell> failsAt(int level, int portal) const;

    /// By any portal that works or any joined edge, reached or not: one for each region.
    const std::vector<Arrival>& arrivalsOn(int level) const { return levels_[level].arrivals; }
    /// One cell for each region that has a move to another level.
    const std::vector<Cell>& exitsOf(int level) const { return levels_[level].exits; }
    /// The reached cells with no way out of a level that has one, in groups that moves connect.
    std::vector<std::vector<Cell>> trapsOn(int level) const;

private:
    using Region = std::uint32_t;
    struct Edge {
        Region from = LevelRegions::none; ///< `none` from anywhere.
        int level = -1;                   ///< -1 for a portal that does not work.
        Region to = 0;
        int portalLevel = 0;
        int portal = -1;
        Cell failing; ///< The gate's cell, for a portal that does not work.

        friend auto operator<=>(const Edge&, const Edge&) = default;
    };
    struct LevelState {
        std::vector<Edge> edges;             ///< Sorted.
        std::vector<LevelCell> destinations; ///< Of its portals and joined edges: a cell for each region there.
        std::vector<bool> isRegionReached;
        std::vector<bool> isTriggered;
        std::vector<bool> isTaken;
        std::map<int, Cell> failing; ///< By portal.
        std::vector<Arrival> arrivals;
        std::vector<Cell> exits;
        bool isReached = false;
    };

    Region regionAt(LevelCell place) const;
    void listEdges(int level);
    void flood(LevelCell start);

    const WorldGrids& grids_;
    std::vector<LevelState> levels_;
};

} // namespace navkiln
