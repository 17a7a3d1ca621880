#include "core/check/rules/rules.h"
#include "core/level/entries.h"
#include "core/text/wording.h"

#include <cctype>
#include <iterator>
#include <set>

namespace navkiln::rules {

void unmatchedKeys(CheckContext& context) {
    const Level& level = context.level();
    const std::vector<Lock> locks = locksOf(level);
    Surroundings around = context.surroundings().value_or(Surroundings());
    std::set<std::string>& given = around.keysGiven;
    std::set<std::string>& needed = around.keysNeeded;
    std::ranges::transform(locks, std::inserter(needed, needed.end()), &Lock::key);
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
                                                                 ", which no door, terrain, link or portal needs."),
                            .cells = {marker.at},
                            .entry = EntryRef{Section::Markers, marker.name},
                            .data = {{"marker", marker.name}, {"key", marker.key}}});
        }
    }
    for (const auto& [entry, key, cells] : locks) {
        // The key to a portal is likely to lie on another level.
        if (!given.contains(key) && (entry.section != Section::Portals || context.surroundings())) {
            std::string noun = entryNoun(entry.section) + " ";
            noun.front() = static_cast<char>(std::toupper(noun.front()));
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
