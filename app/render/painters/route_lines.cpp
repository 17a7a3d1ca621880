#include "app/render/painters/route_lines.h"

#include "app/render/colors.h"
#include "app/render/shapes.h"
#include "app/render/text.h"
#include "core/bake/obstacles.h"
#include "core/level/agent_grid.h"

namespace navkiln {

std::vector<RouteLine> planRouteLines(SearchContext context, std::span<const std::string> names) {
    const Level& level = context.level();
    std::vector<RouteLine> lines;
    for (std::size_t index = 0; index < level.routes.size(); ++index) {
        const Route& route = level.routes[index];
        if (std::ranges::find(names, route.name) != names.end()) {
            const AgentProfile profile(level, route.agent, route.closed);
            const auto grid = context.grid(profile);
            const auto plan =
                context.search(profile, std::tuple(markerAreas(level, route.via), route.loop, route.smooth),
                               [&](const CostGrid& costs) { return planRoute(level, route, costs, context.stop()); });
            RouteLine line{route.name, seriesColor(index), *plan};
            if (line.plan.brokenLeg) {
                line.obstacle = brokenLegText(level, route, *grid, *line.plan.brokenLeg);
            } else {
                line.shares = costBreakdown(level, agentNamed(level, route.agent), *grid, line.plan);
            }
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

void drawRouteLines(QPainter& painter, const Viewport& view, std::span<const RouteLine> lines) {
    const double width = std::clamp(view.zoom / 7, 2.0, 5.0);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        // Routes that share a road are drawn side by side.
        Viewport lane = view;
        const double shift = (static_cast<double>(index % 3) - (lines.size() > 1 ? 0.5 : 0)) * width;
        lane.offset += QPointF(shift, shift * 0.8);
        drawWalk(painter, lane, lines[index].plan.cells, lines[index].color, width, lines[index].plan.waypoints);
    }
}

QString routeCostText(const RouteLine& line) {
    return line.plan.brokenLeg ? "no path" : numberText(line.plan.cost);
}

Legend routeLegend(std::span<const RouteLine> lines) {
    constexpr std::size_t mostListed = 8;
    Legend legend{.title = lines.empty() ? "" : "Routes"};
    for (const RouteLine& line : lines.first(std::min(lines.size(), mostListed))) {
        legend.keys.push_back({line.color, text(line.name) + ": " + routeCostText(line)});
    }
    if (lines.size() > mostListed) {
        legend.note = QString("and %1 more").arg(lines.size() - mostListed);
    }
    return legend;
}

} // namespace navkiln
