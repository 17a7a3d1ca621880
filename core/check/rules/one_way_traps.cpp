#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"
#include "core/text/wording.h"

#include <map>

namespace navkiln::rules {
namespace {

/// Tells the moves after which the first agent can no longer get to a goal or, without goals, back to a spawn.
struct Traps {
    Traps(CheckContext& context, const CostGrid& grid, std::span<const Cell> spawns)
        : shape(grid.shape()), regions(context.walkableRegions({context.level(), {}})) {
        const std::vector<Area> goals = areasOfKind(context.level(), MarkerKind::Goal);
        const auto graph = context.regionGraph({context.level(), {}});
        reached = graph->flood(spawns, Way::Out);
        std::vector<Cell> ends = goals.empty() ? std::vector(spawns.begin(), spawns.end()) : placesOf(grid, goals);
        if (const std::optional<Surroundings>& world = context.surroundings()) {
            ends.insert(ends.end(), world->exits.begin(), world->exits.end());
        }
        safe = graph->flood(ends, Way::In);
        loss = goals.empty() ? "there is no way back to a spawn" : "there is no way to a goal";
    }

    std::uint32_t regionAt(Cell cell) const { return regions->regionOf[shape.offsetOf(cell)]; }
    bool isTrap(Cell from, Cell to) const {
        return regionAt(from) != Regions::none && regionAt(to) != Regions::none && reached[regionAt(from)] &&
               safe[regionAt(from)] && !safe[regionAt(to)];
    }

    GridShape shape;
    std::shared_ptr<const Regions> regions;
    std::vector<bool> reached;
    std::vector<bool> safe;
    std::string loss;
};

/// One finding for all the steps into one region, since a ledge is many sides long.
Finding trappingSides(const Level& level, const Traps& traps, std::span<const Move> steps) {
    constexpr std::size_t mostCells = 1000;
    Finding finding{.rule = "one-way-trap", .severity = Severity::Warning};
    std::vector<Fence> fences;
    for (const Move& step : steps.first(std::min(steps.size(), mostCells))) {
        if (std::ranges::count(finding.cells, step.to) == 0) {
            finding.cells.push_back(step.to);
        }
        fences = fences.empty() ? fencesAgainstReturn(level, level.agents.front(), step) : fences;
    }
    finding.message = (fences.empty() ? "The one-way step from " + cellText(steps.front().from)
                                      : "The one-way fence on " + sideText(level.grid.topology, fences.front())) +
                      " is a trap: from " + cellText(finding.cells.front()) + " " + traps.loss + ".";
    finding.data = {{"fences", fenceNames(level.grid.topology, fences)}};
    if (!fences.empty()) {
        finding.fixes = {removeFencesFix(fences)};
        finding.fences = fences;
    }
    return finding;
}

} // namespace

std::vector<Fence> fencesAgainstReturn(const Level& level, const Agent& agent, const Move& step) {
    const Topology topology = level.grid.topology;
    std::vector<Fence> fences;
    for (int side = 0; side < sideCount(topology); ++side) {
        if (neighbour(topology, step.from, side) != step.to) {
            continue;
        }
        for (const Cell cell : footprint(topology, step.from, agent.size)) {
            if (level.fences.at(cell, side) == Bar::Entering) {
                fences.push_back({cell, side, Bar::Entering});
            }
        }
    }
    return fences;
}

void oneWayTraps(CheckContext& context) {
    const Level& level = context.level();
    if (std::ranges::all_of(level.links, &Link::twoWay) && level.fences.empty()) {
        return;
    }
    const auto grid = context.grid(level.agents.front());
    const std::vector<Cell> spawns = placesOf(*grid, areasOfKind(level, MarkerKind::Spawn));
    if (spawns.empty()) {
        return;
    }
    const Traps traps(context, *grid, spawns);
    for (const Link& link : level.links) {
        if (traps.isTrap(link.from, link.to)) {
            Finding finding = aboutLink(link, "one-way-trap",
                                        "is a trap: from its end at " + cellText(link.to) + " " + traps.loss, link.to);
            finding.fixes = {twoWayFix(link)};
            context.report(std::move(finding));
        }
    }
    std::map<std::uint32_t, std::vector<Move>> stepsByRegion;
    grid->forEachOneWayStep([&](const Move& step) {
        if (traps.isTrap(step.from, step.to)) {
            stepsByRegion[traps.regionAt(step.to)].push_back(step);
        }
    });
    for (const auto& [region, steps] : stepsByRegion) {
        context.report(trappingSides(level, traps, steps));
    }
}

} // namespace navkiln::rules
