#pragma once

#include "app/render/overlay.h"
#include "app/render/viewport.h"
#include "core/bake/cost_breakdown.h"
#include "core/bake/route_plan.h"
#include "core/bake/search_context.h"

#include <QPainter>

namespace navkiln {

/// A route as it runs on the level now, baked or not.
struct RouteLine {
    std::string name;
    QRgb color = 0;
    RoutePlan plan;
    std::vector<CostShare> shares;
    std::string obstacle; ///< Why a leg has no path.
};

/// Names that the level does not have are left out.
std::vector<RouteLine> planRouteLines(SearchContext context, std::span<const std::string> names);

void drawRouteLines(QPainter& painter, const Viewport& view, std::span<const RouteLine> lines);

/// The cost, or "no path".
QString routeCostText(const RouteLine& line);

Legend routeLegend(std::span<const RouteLine> lines);

} // namespace navkiln
