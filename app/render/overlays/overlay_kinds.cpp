#include "app/render/overlays/overlay_kinds.h"

#include "app/render/overlays/overlay_memory.h"
#include "app/render/text.h"
#include "core/level/agent_grid.h"

namespace navkiln {

std::span<const OverlayKind> overlayKinds() {
    using Subject = OverlayKind::Subject;
    static constexpr std::array kinds{
        OverlayKind{"arrows", "Flow arrows", Subject::Field, arrowsOverlay},
        OverlayKind{"heat", "Cost heat map", Subject::Field, heatOverlay},
        OverlayKind{"overestimates", "Overestimates", Subject::Goal, overestimateOverlay},
        OverlayKind{"regions", "Connected regions", Subject::Agent, regionsOverlay},
        OverlayKind{"unreachable", "Unreachable ground", Subject::Agent, unreachableOverlay},
        OverlayKind{"fit", "Where the agent fits", Subject::Agent, fitOverlay},
        OverlayKind{"range", "Movement range", Subject::Origin, rangeOverlay},
        OverlayKind{"chokes", "Choke points", Subject::Agent, chokeOverlay},
        OverlayKind{"hierarchy", "Waypoint hierarchy", Subject::Agent, hierarchyOverlay},
        OverlayKind{"navmesh", "Navigation mesh", Subject::Agent, meshOverlay},
        OverlayKind{"replanning", "Replanning", Subject::Goal, replanningOverlay},
        OverlayKind{"territory", "Who gets there first", Subject::Agent, territoryOverlay},
        OverlayKind{"build", "Where to build", Subject::Agent, buildOverlay},
    };
    return kinds;
}

std::optional<Overlay> makeOverlay(SearchContext context, OverlayRequest request) {
    if (!request.memory) {
        request.memory = std::make_shared<OverlayMemory>();
    }
    const auto kinds = overlayKinds();
    const OverlayKind* kind = findNamed(kinds, request.kind);
    return kind != nullptr ? std::optional(kind->make(context, request)) : std::nullopt;
}

const Field* chosenField(const Level& level, const OverlayRequest& request) {
    const Field* named = findNamed(level.fields, request.field);
    return named != nullptr || level.fields.empty() ? named : &level.fields.front();
}

const Marker* chosenMarker(const Level& level, const OverlayRequest& request, MarkerKind likely) {
    const auto rank = [&](const Marker& marker) {
        return marker.name == request.marker ? 0 : marker.kind == likely ? 1 : 2;
    };
    return level.markers.empty() ? nullptr : &*std::ranges::min_element(level.markers, {}, rank);
}

Overlay emptyOverlay(const Level& level, const QString& title, const QString& advice) {
    Overlay overlay(level.grid);
    overlay.legend = {.title = title, .note = advice};
    return overlay;
}

QString forAgent(const Level& level, const std::string& agent) {
    return level.agents.size() > 1 ? " (agent: " + text(agentNamed(level, agent).name) + ")" : QString();
}

void addShade(Overlay& overlay, std::uint8_t shade, QRgb color, const QString& label) {
    overlay.palette[shade] = color;
    const auto count = static_cast<std::size_t>(std::ranges::count(overlay.shades, shade));
    overlay.legend.keys.push_back({color, label + ": " + countText(count, "cell")});
}

} // namespace navkiln
