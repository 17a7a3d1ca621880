#pragma once

#include "core/bake/search_context.h"
#include "core/balance/cuts.h"
#include "core/balance/detours.h"

// Where to build. Every call throws Stopped.

namespace navkiln {

constexpr std::size_t mostDetourSpawns = 16;

/// Between all the spawn markers and all the goal markers.
std::shared_ptr<const std::vector<Cut>> cutsOf(SearchContext& context, const AgentProfile& profile);

struct BuildPlan {
    std::vector<std::string> spawns;
    std::size_t spawnsLeftOut = 0; ///< Of the detours, past mostDetourSpawns. The cuts take them all.
    std::vector<Detours::Approach> ways;
    /// The longest detour first. Nobody builds on a spawn or a goal, so their cells are not among them.
    std::vector<BuildSite> sites;
    std::vector<Cut> cuts;

    /// How many of the first sites leave some spawn no way.
    std::size_t sealCount() const { return std::ranges::count(sites, blockedCost, &BuildSite::extra); }
};

/// Each spawn marker heads for its nearest goal marker.
BuildPlan buildPlan(SearchContext& context, const AgentProfile& profile);

} // namespace navkiln
