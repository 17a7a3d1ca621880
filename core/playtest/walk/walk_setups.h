#pragma once

#include "core/check/finding.h"
#include "core/playtest/walk/player_walk.h"

namespace navkiln {

/// A `completable` check as a walk.
WalkSetup setupOf(const Check& check);
WalkSetup setupOf(const World& world, const WorldCheck& entry);

/// The goal markers of a level. `name` is the level's in its world, or empty.
std::vector<Destination> goalMarkersOf(const Level& level, const std::string& name);

/// The walks that a designer is likely to want on a level, the likeliest first; never empty. `world` may be null. Only
/// those of checks name an agent.
std::vector<WalkSetup> likelySetups(const Level& level, const World* world, const std::string& name);

/// The walk that a finding of a `completable` check shows.
struct RecordedWalk {
    std::string check;
    std::vector<Footstep> footsteps; ///< They have a level if the check is a world's.
};

/// Absent for any other finding.
std::optional<RecordedWalk> recordedWalk(const Finding& finding);

} // namespace navkiln
