#include "core/base/wording.h"
#include "core/check/rules/rules.h"
#include "core/level/entries.h"

#include <set>

namespace navkiln::rules {

void unmatchedKeys(CheckContext& context) {
    const Level& level = context.level();
    std::set<std::string> given;
    std::vector<std::tuple<EntryRef, std::string, std::vector<Cell>>> locks;
    locks.reserve(level.doors.size() + level.terrains.size() + level.links.size());
    for (const Door& door : level.doors) {
        locks.emplace_back(EntryRef{Section::Doors, door.name}, door.key, door.cells);
    }
    for (const Terrain& terrain : level.terrains) {
        locks.push_back({{Section::Terrains, terrain.name}, terrain.key, {}});
    }
    for (const Link& link : level.links) {
        locks.push_back({{Section::Links, link.name}, link.key, {link.from, link.to}});
    }
    std::set<std::string> needed;
    for (const auto& [entry, key, cells] : locks) {
        needed.insert(key);
    }
    needed.erase("");
    for (const Marker& marker : level.markers) {
        if (marker.kind != MarkerKind::Key) {
            continue;
        }
        given.insert(marker.key);
        if (!needed.contains(marker.key) && context.isChecked(marker)) {
            context.report({.rule = "key-without-door",
                            .severity = Severity::Warning,
                            .message = "Marker " + inQuotes(marker.name) +
                                       (marker.key.empty() ? " is a key, but does not say which."
                                                           : " gives key " + inQuotes(marker.key) +
                                                                 ", which no door, terrain or link needs."),
                            .cells = {marker.at},
                            .entry = EntryRef{Section::Markers, marker.name},
                            .data = {{"marker", marker.name}, {"key", marker.key}}});
        }
    }
    for (const auto& [entry, key, cells] : locks) {
        if (!key.empty() && !given.contains(key)) {
            const char* noun = entry.section == Section::Doors   ? "Door "
                               : entry.section == Section::Links ? "Link "
                                                                 : "Terrain ";
            context.report(
                {.rule = "door-without-key",
                 .severity = Severity::Warning,
                 .message = noun + inQuotes(entry.name) + " needs key " + inQuotes(key) + ", which no marker gives.",
                 .cells = cells,
                 .entry = entry,
                 .data = {{entryNoun(entry.section), entry.name}, {"key", key}}});
        }
    }
}

} // namespace navkiln::rules
