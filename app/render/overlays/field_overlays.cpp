#include "app/render/colors.h"
#include "app/render/overlays/overlay_kinds.h"
#include "app/render/overlays/overlay_memory.h"
#include "app/render/text.h"
#include "core/level/agent_grid.h"

namespace navkiln {
namespace {

constexpr std::uint8_t cutOffShade = 255;
constexpr QRgb cutOffColor = 0xC0101216;
constexpr int heatBands = 24;

/// Calls `shade(overlay, flow)`, then marks the ground from which the field leads nowhere.
template <typename Shade>
Overlay fieldOverlay(SearchContext& context, const OverlayRequest& request, const QString& title, Shade shade) {
    const Level& level = context.level();
    const Field* field = chosenField(level, request);
    if (field == nullptr) {
        return emptyOverlay(level, title, "This level has no flow field. Add one in the Contents panel.");
    }
    OverlayMemory& memory = *request.memory;
    const std::vector<Cell> goals =
        positionsAt(*context.grid({level, field->agent, field->closed}), markerAreas(level, field->goals));
    memory.follow(context, {level, field->agent, field->closed}, goals,
                  [&](const CostGrid& edited) { memory.field.update(edited, goals, context.stop()); });
    const CostGrid& grid = *memory.field.grid();
    const FlowField& flow = *memory.field.field();
    Overlay overlay(level.grid);
    overlay.legend.title = title + ": " + text(field->name) + forAgent(level, field->agent);
    shade(overlay, flow);

    std::size_t cutOff = 0;
    forEachCell(level.grid, [&](Cell cell, std::size_t offset) {
        if (flow.costAt(cell) == blockedCost && grid.canStand(cell)) {
            overlay.shades[offset] = cutOffShade;
            ++cutOff;
        }
    });
    if (cutOff > 0) {
        overlay.palette[cutOffShade] = cutOffColor;
        overlay.legend.keys.push_back({cutOffColor, "No way to a goal: " + countText(cutOff, "cell")});
    }

    return overlay;
}

} // namespace

Overlay arrowsOverlay(SearchContext& context, const OverlayRequest& request) {
    const Level& level = context.level();
    return fieldOverlay(context, request, "Flow arrows", [&](Overlay& overlay, const FlowField& flow) {
        overlay.arrows.resize(overlay.shades.size());
        forEachCell(level.grid, [&](Cell cell, std::size_t offset) { overlay.arrows[offset] = flow.arrowAt(cell); });
        for (const Link& link : level.links) {
            for (const auto& [from, to] : {std::pair(link.from, link.to), std::pair(link.to, link.from)}) {
                if (flow.next(from) == to) {
                    overlay.steps.push_back({from, to});
                }
            }
        }
    });
}

Overlay heatOverlay(SearchContext& context, const OverlayRequest& request) {
    const Level& level = context.level();
    return fieldOverlay(context, request, "Cost to the goal", [&](Overlay& overlay, const FlowField& flow) {
        double costliest = 0;
        forEachCell(level.grid, [&](Cell cell, std::size_t) {
            const double cost = flow.costAt(cell);
            costliest = cost == blockedCost ? costliest : std::max(costliest, cost);
        });
        // Bands, not a smooth ramp: their borders are contours of equal cost.
        const double bandsInCost = costliest > 0 ? (heatBands - 1e-6) / costliest : 0;
        forEachCell(level.grid, [&](Cell cell, std::size_t offset) {
            const double cost = flow.costAt(cell);
            overlay.shades[offset] = cost == blockedCost ? 0 : static_cast<std::uint8_t>(1 + cost * bandsInCost);
        });
        for (int band = 0; band < heatBands; ++band) {
            overlay.legend.ramp.push_back(heatColor(band / (heatBands - 1.0)));
            overlay.palette[band + 1] = withAlpha(overlay.legend.ramp.back(), 205);
        }
        overlay.legend.low = "0";
        overlay.legend.high = numberText(costliest, 1);
    });
}

} // namespace navkiln
