#pragma once

#include "core/bake/bake.h"
#include "core/bake/search_cache.h"
#include "core/check/finding.h"
#include "core/level/art/sheet_facts.h"

#include <vector>

namespace navkiln {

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
};

/// Runs every rule. Errors come first, then warnings, then notes. Throws Stopped.
std::vector<Finding> checkLevel(const Level& level, const CheckInput& input = {});

} // namespace navkiln
