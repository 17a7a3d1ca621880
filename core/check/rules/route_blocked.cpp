#include "core/bake/obstacles.h"
#include "core/bake/route_plan.h"
#include "core/check/breach.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"

namespace navkiln::rules {

void routeBlocked(CheckContext& context) {
    if (context.bakeState() == BakeState::Fresh) {
        return; // The bake found every route.
    }
    const Level& level = context.level();
    for (const Route& route : level.routes) {
        const AgentProfile profile(level, route.agent, route.closed);
        const std::vector<std::string> names = routeStops(route);
        std::vector<Cell> stops(names.size());
        std::ranges::transform(names, stops.begin(), [&](const std::string& name) { return context.marker(name).at; });
        for (std::size_t leg = 0; leg + 1 < stops.size(); ++leg) {
            if (!context.reaches(profile, stops[leg], stops[leg + 1])) {
                Finding finding{
                    .rule = "route-blocked",
                    .message = brokenLegText(level, route, *context.grid(profile), leg),
                    .cells = {stops[leg], stops[leg + 1]},
                    .entry = EntryRef{Section::Routes, route.name},
                    .data = {{"route", route.name}, {"from", names[leg]}, {"to", names[leg + 1]}},
                };
                finding.explain(explainNoPath(context, profile, stops[leg], stops[leg + 1]));
                context.report(std::move(finding));
                break;
            }
        }
    }
}

} // namespace navkiln::rules
