#include "core/balance/build_plan.h"

#include "core/balance/first_arrivals.h"
#include "core/level/agent_grid.h"

#include <iterator>

namespace navkiln {

std::shared_ptr<const std::vector<Cut>> cutsOf(SearchContext& context, const AgentProfile& profile) {
    const std::vector<Area> spawns = areasOfKind(context.level(), MarkerKind::Spawn);
    const std::vector<Area> goals = areasOfKind(context.level(), MarkerKind::Goal);
    return context.search(profile, std::pair(spawns, goals), [&](const CostGrid& grid) {
        return narrowestCuts(grid, placesOf(grid, spawns), placesOf(grid, goals), context.stop());
    });
}

BuildPlan buildPlan(SearchContext& context, const AgentProfile& profile) {
    const Level& level = context.level();
    BuildPlan plan{namesOfKind(level, MarkerKind::Spawn)};
    plan.spawnsLeftOut = plan.spawns.size() - std::min(plan.spawns.size(), mostDetourSpawns);
    plan.spawns.resize(plan.spawns.size() - plan.spawnsLeftOut);
    const std::vector<Area> spawns = markerAreas(level, plan.spawns);
    const std::vector<Area> goals = areasOfKind(level, MarkerKind::Goal);
    const auto detours = context.search(profile, std::pair(spawns, goals), [&](const CostGrid& grid) {
        return findDetours(grid, startsOf(grid, spawns), placesOf(grid, goals), context.stop());
    });
    plan.ways = detours->ways;
    std::ranges::copy_if(detours->cells, std::back_inserter(plan.sites), [&](const BuildSite& site) {
        const auto covers = [&](const Area& area) { return area.box.contains(site.cell); };
        return std::ranges::none_of(spawns, covers) && std::ranges::none_of(goals, covers);
    });
    std::ranges::stable_sort(plan.sites, std::greater<>(), &BuildSite::extra);
    plan.cuts = *cutsOf(context, profile);
    return plan;
}

} // namespace navkiln
