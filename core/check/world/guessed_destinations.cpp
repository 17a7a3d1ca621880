#include "core/check/world/world_rules.h"
#include "core/text/wording.h"

namespace navkiln::rules {

std::vector<Finding> guessedDestinations(const WorldContext& context, int level) {
    const World& world = context.world;
    std::vector<Finding> findings;
    for (const Portal& portal : world.levels[level].level->portals) {
        const int there = portal.to.at ? -1 : world.indexOf(portal.to.level);
        if (there >= 0 && world.levels[there].sharedMarkerNames.contains(portal.to.marker)) {
            findings.push_back({.rule = "map-reading",
                                .severity = Severity::Note,
                                .message = "Portal " + inQuotes(portal.name) + " leads to " +
                                           inQuotes(portal.to.marker) + " on " + inQuotes(portal.to.level) +
                                           ", where several objects have that name. The first is taken.",
                                .cells = portal.cells,
                                .entry = EntryRef{Section::Portals, portal.name}});
        }
    }
    return findings;
}

} // namespace navkiln::rules
