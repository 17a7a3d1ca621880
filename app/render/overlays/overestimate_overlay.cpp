#include "app/render/colors.h"
#include "app/render/overlays/overlay_kinds.h"
#include "app/render/text.h"
#include "core/level/agent_grid.h"
#include "core/search/analyses/admissibility.h"

namespace navkiln {

Overlay overestimateOverlay(SearchContext& context, const OverlayRequest& request) {
    const Level& level = context.level();
    constexpr std::size_t mostSteps = 400;
    constexpr int shadeCount = 32;

    const Marker* goal = chosenMarker(level, request, MarkerKind::Goal);
    if (goal == nullptr) {
        return emptyOverlay(level, "Overestimates", "Place a marker to be the goal.");
    }
    const QString title = "Overestimates towards " + text(goal->name);
    const auto kept =
        context.search({level, request.agent}, std::pair(level.search, goal->area()), [&](const CostGrid& grid) {
            return auditGoal(grid, level.search, startOf(grid, goal->area()), mostSteps, context.stop());
        });
    const GoalAudit& audit = *kept;
    if (audit.overestimateCount == 0 && audit.inconsistentCount == 0) {
        return emptyOverlay(level, title, "None: for this goal the heuristic is admissible and consistent.");
    }

    Overlay overlay(level.grid);
    Legend& legend = overlay.legend;
    legend.title = title;
    legend.note = audit.overestimateCount == 0
                      ? "For this goal h is never above the true cost, but it is inconsistent."
                      : "h is above the true cost in " + countText(audit.overestimateCount, "cell") + ".";
    if (audit.overestimateCount > 0) {
        const float worst = std::max(*std::ranges::max_element(audit.overestimate), 1.0001F);
        std::ranges::transform(audit.overestimate, overlay.shades.begin(), [&](float ratio) {
            return ratio == 0 ? 0 : 1 + static_cast<int>(std::max(0.0F, ratio - 1) / (worst - 1) * (shadeCount - 1));
        });
        for (int shade = 0; shade < shadeCount; ++shade) {
            legend.ramp.push_back(heatColor(0.2 + 0.7 * shade / (shadeCount - 1)));
            overlay.palette[shade + 1] = withAlpha(legend.ramp.back(), 210);
        }
        legend.low = "just over";
        legend.high = "+" + numberText((worst - 1) * 100, 1) + "%";
    }
    overlay.steps = audit.inconsistentSteps;
    overlay.stepColor = ink::sky;
    const bool isCut = overlay.steps.size() < audit.inconsistentCount;
    legend.keys.push_back(
        {ink::sky, countText(audit.inconsistentCount, "inconsistent step") + (isCut ? " (nearest shown)" : "")});
    return overlay;
}

} // namespace navkiln
