#include "app/render/colors.h"
#include "app/render/overlays/overlay_kinds.h"
#include "app/render/text.h"
#include "core/level/agent_grid.h"
#include "core/search/analyses/choke_points.h"

namespace navkiln {

Overlay chokeOverlay(const Level& level, const OverlayRequest& request, StopToken stop) {
    const std::vector<Cell> spawns = cellsOfKind(level, MarkerKind::Spawn);
    const std::vector<Cell> goals = cellsOfKind(level, MarkerKind::Goal);
    if (spawns.empty() || goals.empty()) {
        return emptyOverlay(level, "Choke points", "Place a spawn marker and a goal marker.");
    }
    const CostGrid grid = agentGrid(level, request.agent);
    Overlay overlay(level.grid);
    std::ranges::fill(overlay.shades, 1);
    for (const Cell spawn : spawns) {
        for (const Cell goal : goals) {
            for (const Cell cell : chokePoints(grid, spawn, goal, stop)) {
                overlay.shades[level.grid.offsetOf(cell)] = 2;
            }
        }
    }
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
