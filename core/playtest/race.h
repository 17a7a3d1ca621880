#pragma once

#include "core/bake/preparation.h"
#include "core/level/agent_profile.h"
#include "core/playtest/repair.h"
#include "core/playtest/replay.h"

namespace navkiln {

/// A longer search is replayed only this far, which keeps its record under 300 MB.
constexpr std::size_t longestReplay = 2'000'000;

/// What a lane keeps from one race to the next. For one race at a time.
struct LaneMemory {
    std::shared_ptr<const Prepared> prepared;
    RepairTrial repair;
};

struct Racer {
    Algorithm algorithm = Algorithm::Dijkstra;
    double weight = 1;    ///< For A*.
    bool repairs = false; ///< D* Lite, in place of the algorithm.
    std::shared_ptr<LaneMemory> memory = std::make_shared<LaneMemory>();
};

struct RaceLane {
    Path path;
    std::vector<std::uint32_t> waypoints; ///< Of the smoothed path.
    double smoothedCost = 0;
    double seconds = 0;          ///< Of a run that recorded nothing.
    std::optional<double> bound; ///< The most excess that the algorithm promises; absent when it promises none.
    std::optional<SearchReplay> replay;
    std::shared_ptr<const Prepared> prepared;
    std::optional<RepairTrial::Outcome> repair;
    std::string refusal; ///< Why the algorithm does not fit the level.
};

struct Race {
    Path cheapest;
    std::array<RaceLane, 2> lanes;
};

/// Throws Stopped.
Race runRace(const Level& level, const AgentProfile& profile, Cell start, Cell goal, const std::array<Racer, 2>& racers,
             StopToken stop = {});

/// From the first spawn to the first goal or, without them, across the map.
std::pair<Cell, Cell> likelyQuery(const Level& level);

} // namespace navkiln
