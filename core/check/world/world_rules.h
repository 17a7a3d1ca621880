#pragma once

#include "core/check/finding.h"
#include "core/search/joined/journey.h"
#include "core/world/world_reach.h"

// The rules that need more than one level.

namespace navkiln::rules {

struct WorldContext {
    const World& world;
    WorldCache& cache;
    const WorldGrids& grids; ///< Of the agent that walks.
    const WorldReach& reach; ///< From the start.
};

/// Why the agent cannot be at a place.
struct PlaceFault {
    std::string reason; ///< A word for programs.
    std::string words;  ///< `there is no level "cave"`.
};
/// Absent when it can. With `forEveryAgent`, also absent when one of that level's other agents can.
std::optional<PlaceFault> faultAt(const WorldGrids& grids, const Destination& place, bool forEveryAgent = false);
/// Why the agent never takes a portal of a level that it reaches; absent if it does.
std::optional<PlaceFault> whyNotTaken(const WorldContext& context, int level, int index);

/// `portal-broken`, `portal-unreachable` and `trap`. Threads may run it on different levels at once.
std::vector<Finding> waysOutOf(const WorldContext& context, int level);
/// `map-reading`, for each portal whose destination could be any of several objects.
std::vector<Finding> guessedDestinations(const WorldContext& context, int level);
/// A level's own `goal-unreachable` knows nothing of portals. This drops those that a portal mends, and adds those that
/// a forced one causes.
void judgeGoalsInWorld(const WorldContext& context, int level, std::vector<Finding>& findings);
/// `level-unreachable`, by level. The fact `cause` names the level whose finding explains it.
std::map<int, Finding> cutOffLevels(const WorldContext& context);
/// `start-blocked` and `world-agents`.
std::vector<Finding> worldSetUp(const WorldContext& context);

std::vector<Finding> worldChecks(const WorldContext& context);
/// One `completable` check. Both its ends exist.
Finding playWorld(const WorldGrids& grids, const WorldCheck& entry, LevelCell start);

/// A sentence, if the agent is too large for the world's joined edges.
std::string sizeCaveat(const World& world, const std::string& agent);
/// "town, cave and town".
std::string levelsText(const World& world, std::span<const Leg> legs);
/// For a finding's data: each leg's `level` and `cells`, by its number.
std::vector<Fact> legFacts(const World& world, std::span<const Leg> legs);

} // namespace navkiln::rules
