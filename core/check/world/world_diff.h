#pragma once

#include "core/world/world_grids.h"

namespace navkiln {

/// What the start reaches in one version of a world and not in another.
struct ReachDifference {
    std::vector<std::string> levels;
    /// On levels that both versions reach: `LEVEL:NAME`, and by level, how many cells that both can stand on.
    std::vector<std::string> markers;
    std::vector<std::string> portals;
    std::map<std::string, std::size_t> cells;

    bool empty() const { return levels.empty() && markers.empty() && portals.empty() && cells.empty(); }
};

struct WorldDiff {
    std::vector<std::string> removed; ///< Levels.
    std::vector<std::string> added;
    std::vector<std::string> edited;
    ReachDifference lost; ///< Only what the new version still has.
    ReachDifference gained;
    std::vector<std::string> newErrors; ///< The messages of the errors that the old version did not have.
};

WorldDiff diffWorlds(const World& before, const World& after, WorldSearchOptions options = {});

} // namespace navkiln
