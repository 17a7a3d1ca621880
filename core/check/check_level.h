#pragma once

#include "core/bake/bake.h"
#include "core/bake/search_cache.h"
#include "core/check/finding.h"
#include "core/level/art/sheet_facts.h"

#include <set>
#include <vector>

namespace navkiln {

/// What a level's rules need to know of the world that it is in.
struct Surroundings {
    std::vector<Cell> exits;          ///< From which the first agent can get to another level.
    std::set<std::string> keysGiven;  ///< Of those that the level needs, anywhere in the world.
    std::set<std::string> keysNeeded; ///< Likewise, of those that it gives.

    friend bool operator==(const Surroundings&, const Surroundings&) = default;
};

/// What the rules need to know beyond the level itself.
struct CheckInput {
    BakeState bakeState = BakeState::None;
    StopToken stop;
    /// Looks at a tileset's image. Without it, images are not checked.
    std::function<SheetFacts(const Tileset&)> sheetFacts;
    /// Hashes the files that the level was imported from. Without it, they are not checked.
    std::function<std::string(const Source&)> sourceHash;
    bool showPasses = false;            ///< Adds a note on how to win each `completable` check that holds.
    std::shared_ptr<SearchCache> cache; ///< To share with other views and later runs; may be null.
    std::optional<Surroundings> surroundings;
    std::string skippedRule; ///< Is not run.
};

/// The findings of every rule, before the level's `rules` and `accepted` apply. Throws Stopped.
std::vector<Finding> runRules(const Level& level, const CheckInput& input);

/// Runs every rule. Errors come first, then warnings, then notes. Throws Stopped.
std::vector<Finding> checkLevel(const Level& level, const CheckInput& input = {});

} // namespace navkiln
