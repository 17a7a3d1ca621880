#pragma once

#include "app/render/map_renderer.h"
#include "app/render/overlays/overlay_kinds.h"

#include <set>

namespace navkiln {

/// What the designer has picked in one tab. None of it is saved in the level, or undone.
struct Choices {
    std::string tool = "brush";
    std::string terrain; ///< What the tools paint.
    int brushSize = 1;
    MarkerKind markerKind = MarkerKind::Point;
    std::optional<EntryRef> entry; ///< What the inspector shows; absent for the level itself.

    MapStyle style = MapStyle::Art;
    bool showGrid = false;
    OverlayRequest overlay; ///< Its agent is the chosen agent of every view.
    bool showRoutes = true;
    std::set<std::string> unpinnedRoutes;
    bool playtesting = false;

    friend bool operator==(const Choices&, const Choices&) = default;
};

/// The choices after an edit: a name follows its entry's rename, and one whose entry is gone falls back.
Choices followLevel(Choices choices, const Level& before, const Level& after);

} // namespace navkiln
