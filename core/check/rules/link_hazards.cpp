#include "core/check/rules/rules.h"
#include "core/text/wording.h"

namespace navkiln::rules {

Finding aboutLink(const Link& link, const char* rule, const std::string& words, Cell cell) {
    return {.rule = rule,
            .severity = Severity::Warning,
            .message = "Link " + inQuotes(link.name) + " " + words + ".",
            .cells = {cell},
            .entry = EntryRef{Section::Links, link.name},
            .data = {{"link", link.name}}};
}

Fix twoWayFix(const Link& link) {
    return {"Make the link two-way", [name = link.name](Level& level) {
                if (Link* found = findNamed(level.links, name)) {
                    found->twoWay = true;
                }
            }};
}

void blockedLinks(CheckContext& context) {
    const Level& level = context.level();
    for (const Link& link : level.links) {
        for (const Cell end : {link.to, link.from}) {
            if (std::ranges::none_of(level.agents,
                                     [&](const Agent& agent) { return context.grid(agent)->canStand(end); })) {
                context.report(aboutLink(
                    link, "link-blocked",
                    (end == link.to ? "ends at " : "starts at ") + cellText(end) + ", where no agent can stand", end));
                break;
            }
        }
    }
}

} // namespace navkiln::rules
