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
        std::vector<Cell> stops{startOf(*context.grid(profile), context.marker(names.front()).area())};
        for (std::size_t leg = 0; leg + 1 < names.size(); ++leg) {
            // As routeStopCells(), with each search kept.
            const Area next =
                leg + 1 == route.via.size() ? Area::of(stops.front()) : context.marker(names[leg + 1]).area();
            stops.push_back(context.destination(profile, stops[leg], next));
            if (!context.reaches(profile, stops[leg], stops[leg + 1])) {
                Finding finding{
                    .rule = "route-blocked",
                    .message = brokenLegText(level, route, *context.grid(profile), leg),
                    .cells = {stops[leg], stops[leg + 1]},
                    .entry = EntryRef{Section::Routes, route.name},
                    .data = {{"route", route.name}, {"from", names[leg]}, {"to", names[leg + 1]}},
                };
                finding.explain(explainNoPath(context, profile, stops[leg], next));
                context.report(std::move(finding));
                break;
            }
        }
    }
}

} // namespace navkiln::rules
