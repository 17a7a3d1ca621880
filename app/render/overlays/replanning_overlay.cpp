#include "app/render/colors.h"
#include "app/render/overlays/overlay_kinds.h"
#include "app/render/overlays/overlay_memory.h"
#include "app/render/text.h"

namespace navkiln {

Overlay replanningOverlay(SearchContext& context, const OverlayRequest& request) {
    const Level& level = context.level();
    const Marker* start = chosenMarker(level, {}, MarkerKind::Spawn);
    const Marker* goal = chosenMarker(level, request, MarkerKind::Goal);
    if (start == goal) {
        return emptyOverlay(level, "Replanning", "Place a spawn marker, and choose another marker as the goal.");
    }
    OverlayMemory& memory = *request.memory;
    SearchTrace trace;
    RepairTrial::Outcome& outcome = memory.lastRepair;
    outcome.isFirst = false; // With nothing to repair, that is what the legend says.
    outcome.path.expanded = 0;
    const AgentProfile profile(level, request.agent);
    const Cell from = startOf(*context.grid(profile), start->area());
    const Cell to = context.destination(profile, from, goal->area());
    memory.follow(context, profile, {from, to},
                  [&](const CostGrid& grid) { outcome = memory.repair.run(grid, from, to, context.stop(), trace); });

    Overlay overlay(level.grid);
    overlay.palette[1] = withAlpha(ink::blue, 130);
    overlay.palette[2] = withAlpha(ink::orange, 210);
    forEachCell(level.grid,
                [&](Cell cell, std::size_t offset) { overlay.shades[offset] = memory.repair.remembers(cell) ? 1 : 0; });
    overlay.walk = outcome.path.cells;
    overlay.legend = {.title = "Replanning from " + text(start->name) + " to " + text(goal->name),
                      .keys = {{ink::blue, "What the unit remembers"}},
                      .note = "Paint in its way to see it repair the path."};
    if (!outcome.isFirst) {
        std::ranges::for_each(trace.closed, [&](Cell cell) { overlay.shades[level.grid.offsetOf(cell)] = 2; });
        overlay.legend.keys.push_back(
            {ink::orange, "The last repair: " + countText(outcome.path.expanded, "expansion")});
        overlay.legend.note = "A fresh A* takes " + countText(outcome.freshExpanded, "expansion") + '.';
    }
    if (!outcome.path.found) {
        overlay.legend.note = "There is no path.";
    }
    return overlay;
}

} // namespace navkiln
