#include "core/base/wording.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"
#include "core/search/analyses/regions.h"

namespace navkiln::rules {
namespace {

/// Marks the regions that the seeds lead to or, backwards, that lead to a seed.
std::vector<bool> spread(const CostGrid& grid, const Regions& regions, std::span<const Cell> seeds, bool backwards) {
    const auto regionAt = [&](Cell cell) { return regions.regionOf[grid.shape().offsetOf(cell)]; };
    std::multimap<std::uint32_t, Cell> links;
    for (const LinkEdge& jump : grid.jumps()) {
        links.emplace(regionAt(backwards ? jump.to : jump.from), backwards ? jump.from : jump.to);
    }
    std::vector<bool> marked(regions.sizes.size());
    for (std::vector<Cell> waiting(seeds.begin(), seeds.end()); !waiting.empty();) {
        const std::uint32_t region = regionAt(waiting.back());
        waiting.pop_back();
        if (region != Regions::none && !marked[region]) {
            marked[region] = true;
            for (auto [link, end] = links.equal_range(region); link != end; ++link) {
                waiting.push_back(link->second);
            }
        }
    }
    return marked;
}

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
    const auto grid = context.grid(level.agents.front());
    const auto kept = context.walkableRegions({level, {}});
    const Regions& regions = *kept;
    const std::vector<Cell> goals = cellsOfKind(level, MarkerKind::Goal);
    const std::vector<bool> reached = spread(*grid, regions, spawns, false);
    const std::vector<bool> safe = spread(*grid, regions, goals.empty() ? spawns : goals, true);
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
