#include "core/world/renames.h"

#include "core/level/entries.h"

namespace navkiln {

std::optional<Rename> markerRename(const std::string& level, const Level& before, const Level& after) {
    const auto [old, now] = std::ranges::mismatch(before.markers, after.markers, {}, &Marker::name, &Marker::name);
    const bool isRename = old != before.markers.end() && now != after.markers.end() &&
                          followRename(before, after, Section::Markers, old->name) == now->name;
    return isRename ? std::optional(Rename{level, old->name, now->name}) : std::nullopt;
}

} // namespace navkiln
