#pragma once

#include "app/render/overlay.h"
#include "core/bake/search_context.h"

#include <memory>
#include <span>

namespace navkiln {

class Hierarchy;
class NavMesh;
class OverlayMemory;

/// Which overlay to make, and of what. Where a name is empty, the likeliest entry is taken.
struct OverlayRequest {
    std::string kind; ///< Empty for none.
    std::string agent;
    std::string field;
    std::string marker;
    double budget = 20;
    /// For one request at a time. makeOverlay() supplies one where none is given.
    std::shared_ptr<OverlayMemory> memory;
    std::vector<std::string> closed; ///< Doors, for the overlays of balance.

    friend bool operator==(const OverlayRequest&, const OverlayRequest&) = default;
};

struct OverlayKind {
    /// What the overlay reads from the request.
    enum class Subject { Field, Agent, Goal, Origin };

    const char* name; ///< As the command line spells it.
    const char* title;
    Subject subject;
    Overlay (*make)(SearchContext&, const OverlayRequest&);
};

std::span<const OverlayKind> overlayKinds();

/// Absent when the request names no kind. Throws Stopped.
std::optional<Overlay> makeOverlay(SearchContext context, OverlayRequest request);

/// The request's field, or the level's first; null if it has none.
const Field* chosenField(const Level& level, const OverlayRequest& request);

/// The request's marker, or the first of the kind, or the first of all; null if the level has none.
const Marker* chosenMarker(const Level& level, const OverlayRequest& request, MarkerKind likely);

/// An overlay with nothing to show, whose legend says what is missing.
Overlay emptyOverlay(const Level& level, const QString& title, const QString& advice);

/// " (agent: ogre)", or nothing where the level has only one agent.
QString forAgent(const Level& level, const std::string& agent);
/// Gives a shade its colour, and a line of the legend that counts its cells.
void addShade(Overlay& overlay, std::uint8_t shade, QRgb color, const QString& label);
/// Outlines the narrowest cuts between the spawns and the goals, with a line of the legend for each.
void addCuts(Overlay& overlay, SearchContext& context, const AgentProfile& profile);
/// Of the spawn at that index.
QRgb sideColor(std::size_t index);
QRgb cutColor(std::size_t index);
constexpr QRgb sealColor = 0xFFFF2030;

/// Add the lines and dots that show a structure.
void sketch(const Hierarchy& hierarchy, Overlay& overlay);
void sketch(const NavMesh& mesh, Overlay& overlay);

Overlay arrowsOverlay(SearchContext& context, const OverlayRequest& request);
Overlay heatOverlay(SearchContext& context, const OverlayRequest& request);
Overlay overestimateOverlay(SearchContext& context, const OverlayRequest& request);
Overlay regionsOverlay(SearchContext& context, const OverlayRequest& request);
Overlay unreachableOverlay(SearchContext& context, const OverlayRequest& request);
Overlay fitOverlay(SearchContext& context, const OverlayRequest& request);
Overlay chokeOverlay(SearchContext& context, const OverlayRequest& request);
Overlay rangeOverlay(SearchContext& context, const OverlayRequest& request);
Overlay hierarchyOverlay(SearchContext& context, const OverlayRequest& request);
Overlay meshOverlay(SearchContext& context, const OverlayRequest& request);
Overlay replanningOverlay(SearchContext& context, const OverlayRequest& request);
Overlay territoryOverlay(SearchContext& context, const OverlayRequest& request);
Overlay buildOverlay(SearchContext& context, const OverlayRequest& request);

} // namespace navkiln
