#pragma once

#include "core/level/level.h"

namespace navkiln {

/// A new name for a level, or for one of its markers.
struct Rename {
    std::string level;
    std::string marker; ///< Empty for the level itself.
    std::string to;

    bool affects(const Destination& place) const {
        return place.level == level && (marker.empty() || place.marker == marker);
    }
    bool affects(const Level& other) const {
        return std::ranges::any_of(other.portals, [this](const Portal& portal) { return affects(portal.to); });
    }
    void apply(Destination& place) const {
        if (affects(place)) {
            (marker.empty() ? place.level : place.marker) = to;
        }
    }
    void apply(Level& other) const {
        std::ranges::for_each(other.portals, [this](Portal& portal) { apply(portal.to); });
    }
};

/// The marker that an edit of a level has renamed, if it has.
std::optional<Rename> markerRename(const std::string& level, const Level& before, const Level& after);

} // namespace navkiln
