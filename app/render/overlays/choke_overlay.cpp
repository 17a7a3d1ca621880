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
    overlay.palette[2] = withAlpha(ink::yellow, 235);
    const auto count = static_cast<std::size_t>(std::ranges::count(overlay.shades, 2));
    overlay.legend = {.title = "Choke points for " + text(agentNamed(level, request.agent).name),
                      .keys = {{overlay.palette[2], countText(count, "cell")}},
                      .note = count > 0 ? "Blocking any one cuts a spawn from a goal."
                                        : "No one cell cuts a spawn from a goal."};
    return overlay;
}

} // namespace navkiln
