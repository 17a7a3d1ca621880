#include "core/base/wording.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"
#include "core/search/analyses/regions.h"

namespace navkiln::rules {
namespace {

Finding aboutLink(const Link& link, const char* rule, const std::string& words, Cell cell) {
    return {.rule = rule,
            .severity = Severity::Warning,
            .message = "Link " + inQuotes(link.name) + " " + words + ".",
            .cells = {cell},
            .entry = EntryRef{Section::Links, link.name},
            .data = {{"link", link.name}}};
}

} // namespace

Fix twoWayFix(const Link& link) {
    return {"Make the link two-way", [name = link.name](Level& level) {
                if (Link* found = findNamed(level.links, name)) {
                    found->twoWay = true;
                }
            }};
}

void oneWayTraps(CheckContext& context) {
    const Level& level = context.level();
    const std::vector<Cell> spawns = cellsOfKind(level, MarkerKind::Spawn);
    if (spawns.empty() || std::ranges::all_of(level.links, &Link::twoWay)) {
        return;
    }

    const auto kept = context.walkableRegions({level, {}});
    const Regions& regions = *kept;
    const std::vector<Cell> goals = cellsOfKind(level, MarkerKind::Goal);
    const auto graph = context.regionGraph({level, {}});
    const std::vector<bool> reached = graph->flood(spawns, Way::Out);
    const std::vector<bool> safe = graph->flood(goals.empty() ? spawns : goals, Way::In);
    for (const Link& link : level.links) {
        const std::uint32_t from = regions.regionOf[level.grid.offsetOf(link.from)];
        const std::uint32_t to = regions.regionOf[level.grid.offsetOf(link.to)];
        if (from != Regions::none && to != Regions::none && reached[from] && safe[from] && !safe[to]) {
            Finding finding = aboutLink(link, "one-way-trap",
                                        "is a trap: from its end at " + cellText(link.to) + " there is no way " +
                                            (goals.empty() ? "back to a spawn" : "to a goal"),
                                        link.to);
            finding.fixes = {twoWayFix(link)};
            context.report(std::move(finding));
        }
    }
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
