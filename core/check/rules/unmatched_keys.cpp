#include "core/base/wording.h"
#include "core/check/rules/rules.h"

#include <set>

namespace navkiln::rules {

void unmatchedKeys(CheckContext& context) {
    const Level& level = context.level();
    std::set<std::string> given;
    std::set<std::string> needed;
    for (const Door& door : level.doors) {
        if (!door.key.empty()) {
            needed.insert(door.key);
        }
    }
    for (const Marker& marker : level.markers) {
        if (marker.kind != MarkerKind::Key) {
            continue;
        }
        given.insert(marker.key);
        if (!needed.contains(marker.key)) {
            context.report(
                {.rule = "key-without-door",
                 .severity = Severity::Warning,
                 .message = "Marker " + inQuotes(marker.name) +
                            (marker.key.empty() ? " is a key, but does not say which."
                                                : " gives key " + inQuotes(marker.key) + ", which opens no door."),
                 .cells = {marker.at},
                 .entry = EntryRef{Section::Markers, marker.name},
                 .data = {{"marker", marker.name}, {"key", marker.key}}});
        }
    }
    for (const Door& door : level.doors) {
        if (!door.key.empty() && !given.contains(door.key)) {
            context.report({.rule = "door-without-key",
                            .severity = Severity::Warning,
                            .message = "Door " + inQuotes(door.name) + " needs key " + inQuotes(door.key) +
                                       ", which no marker gives.",
                            .cells = door.cells,
                            .entry = EntryRef{Section::Doors, door.name},
                            .data = {{"door", door.name}, {"key", door.key}}});
        }
    }
}

} // namespace navkiln::rules
