#include "app/render/colors.h"
#include "app/render/overlays/overlay_kinds.h"
#include "app/render/text.h"
#include "core/level/agent_grid.h"
#include "core/search/analyses/choke_points.h"

namespace navkiln {

Overlay chokeOverlay(SearchContext& context, const OverlayRequest& request) {
    const Level& level = context.level();
    const std::vector<Area> spawns = areasOfKind(level, MarkerKind::Spawn);
    const std::vector<Area> goals = areasOfKind(level, MarkerKind::Goal);
    if (spawns.empty() || goals.empty()) {
        return emptyOverlay(level, "Choke points", "Place a spawn marker and a goal marker.");
    }
    Overlay overlay(level.grid);
    overlay.shades = *context.search({level, request.agent}, std::pair(spawns, goals), [&](const CostGrid& grid) {
        std::vector<std::uint8_t> shades(level.grid.cellCount(), 1);
        for (const Area& spawn : spawns) {
            for (const Area& goal : goals) {
                for (const Cell cell : chokePoints(grid, startOf(grid, spawn), placesOf(grid, goal), context.stop())) {
                    shades[level.grid.offsetOf(cell)] = 2;
                }
            }
        }
        return shades;
    });
    overlay.palette[1] = withAlpha(ink::outline, 110);
    if (std::ranges::count(overlay.shades, 2) > 0) {
        addShade(overlay, 2, withAlpha(ink::yellow, 235), "Alone cuts a spawn from a goal");
    }
    addCuts(overlay, context, {level, request.agent});
    overlay.legend.title = "Choke points" + forAgent(level, request.agent);
    return overlay;
}

} // namespace navkiln
