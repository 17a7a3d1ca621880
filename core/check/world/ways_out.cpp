#include "core/check/world/world_rules.h"
#include "core/level/agent_grid.h"
#include "core/text/wording.h"

#include <iterator>

namespace navkiln::rules {
namespace {

std::string missingLevelText(const World& world, const std::string& name) {
    const auto alike =
        std::ranges::find_if(world.levels, [&](const WorldLevel& level) { return sameIgnoringCase(level.name, name); });
    return "there is no level " + inQuotes(name) +
           (alike != world.levels.end() ? ", only " + inQuotes(alike->name) : "");
}

Finding aboutPortal(const WorldLevel& member, const Portal& portal, const char* rule, const std::string& words,
                    const PlaceFault& fault) {
    return {
        .rule = rule,
        .message =
            "Portal " + inQuotes(portal.name) + " on " + inQuotes(member.name) + words + ": " + fault.words + ".",
        .cells = portal.cells,
        .entry = EntryRef{Section::Portals, portal.name},
        .data = {
            {"level", member.name}, {"portal", portal.name}, {"reason", fault.reason}, {"to", placeText(portal.to)}}};
}

/// Where to look for a portal's fault. For an aligned one, that is the arrival from the cell at which it fails.
Destination destinationToJudge(const WorldContext& context, int level, int index) {
    const Portal& portal = context.world.levels[level].level->portals[index];
    const PortalSpec& spec = context.grids.joined().level(level).portals[index];
    if (const auto from = context.reach.failsAt(level, index)) {
        return {portal.to.level, spec.arrivals[std::ranges::find(spec.cells, *from) - spec.cells.begin()]};
    }
    const auto works = std::ranges::find_if(
        spec.arrivals, [&](Cell cell) { return context.grids.joined().canStand({spec.to->level, cell}); });
    return works != spec.arrivals.end() ? Destination{portal.to.level, *works} : portal.to;
}

Finding trapAt(const WorldContext& context, const WorldLevel& member, std::vector<Cell> cells) {
    constexpr std::size_t mostCells = 10'000;
    constexpr std::size_t mostNamed = 3;
    const std::size_t size = cells.size();
    cells.resize(std::min(size, mostCells));
    std::vector<std::string> named;
    std::ranges::transform(std::span(cells).first(std::min(size, mostNamed)), std::back_inserter(named), cellText);
    return {.rule = "trap",
            .message = "Agent " + inQuotes(context.grids.agent()) + " can get to " +
                       (size <= mostNamed ? listText(named) : counted(size, "cell") + " around " + named.front()) +
                       " on " + inQuotes(member.name) + ", and cannot walk from there to any way out of the level.",
            .cells = std::move(cells),
            .data = {{"level", member.name}, {"size", static_cast<double>(size)}}};
}

} // namespace

std::optional<PlaceFault> faultAt(const WorldGrids& grids, const Destination& place, bool forEveryAgent) {
    const World& world = grids.world();
    const std::optional<LevelCell> cell = grids.cellOf(place);
    if (!cell) {
        return world.indexOf(place.level) < 0
                   ? PlaceFault{"missing-level", missingLevelText(world, place.level)}
                   : PlaceFault{"missing-marker", inQuotes(place.level) + " has no marker " + inQuotes(place.marker)};
    }
    if (grids.joined().canStand(*cell)) {
        return std::nullopt;
    }
    const Level& level = *world.levels[cell->level].level;
    const std::string where = place.at ? cellText(*place.at) : "marker " + inQuotes(place.marker);
    if (!level.grid.contains(cell->cell)) {
        return PlaceFault{"off-map", where + " is off " + inQuotes(place.level) + ", which is " +
                                         std::to_string(level.grid.width) + " × " + std::to_string(level.grid.height)};
    }
    const Area area = place.at ? Area::of(*place.at) : findNamed(level.markers, place.marker)->area();
    if (forEveryAgent && std::ranges::any_of(level.agents, [&](const Agent& agent) {
            return agent.name != grids.agent() && !placesOf(agentGrid(level, agent.name), area).empty();
        })) {
        return std::nullopt;
    }
    return PlaceFault{"blocked", (forEveryAgent ? "no agent can" : "agent " + inQuotes(grids.agent()) + " cannot") +
                                     " stand at " + where + " on " + inQuotes(place.level) + ", which is " +
                                     inQuotes(level.terrainAt(cell->cell).name)};
}

std::optional<PlaceFault> whyNotTaken(const WorldContext& context, int level, int index) {
    const Portal& portal = context.world.levels[level].level->portals[index];
    const JoinedGrids& joined = context.grids.joined();
    if (context.reach.triggers(level, index)) {
        return context.reach.takes(level, index) ? std::nullopt
                                                 : faultAt(context.grids, destinationToJudge(context, level, index));
    }
    const auto canStand = [&](Cell cell) { return joined.canStand({level, cell}); };
    if (portal.cells.empty()) {
        return PlaceFault{"no-cells", "it covers no cell of the map"};
    }
    if (std::ranges::none_of(portal.cells, canStand)) {
        return PlaceFault{"cells-blocked",
                          "agent " + inQuotes(context.grids.agent()) + " cannot stand on " +
                              (portal.cells.size() == 1 ? "its cell, " : "any of its cells, such as ") +
                              cellText(portal.cells.front())};
    }
    for (const Cell cell : portal.cells) {
        const JoinedGrids::Gate* gate =
            joined.gateAt(joined.entering(level, joined.grid(level).layout().indexOf(cell)));
        if (gate != nullptr && gate->portal != index && context.reach.triggers(level, gate->portal)) {
            return PlaceFault{"overlapped",
                              "the forced portal " +
                                  inQuotes(context.world.levels[level].level->portals[gate->portal].name) + " takes " +
                                  cellText(cell) + " first"};
        }
    }
    return PlaceFault{"cut-off",
                      "no way from the start leads onto " + cellText(*std::ranges::find_if(portal.cells, canStand))};
}

std::vector<Finding> waysOutOf(const WorldContext& context, int level) {
    const WorldLevel& member = context.world.levels[level];
    std::vector<Finding> findings;
    for (int index = 0; index < std::ssize(member.level->portals); ++index) {
        const Portal& portal = member.level->portals[index];
        const Destination place = destinationToJudge(context, level, index);
        const std::optional<PlaceFault> broken = faultAt(context.grids, place, true);
        if (broken) {
            const auto from = portal.cells.size() > 1 ? context.reach.failsAt(level, index) : std::nullopt;
            Finding& finding = findings.emplace_back(aboutPortal(
                member, portal, "portal-broken", " is broken" + (from ? " at " + cellText(*from) : ""), *broken));
            if (const auto to = context.grids.cellOf(place); broken->reason == "blocked") {
                finding.scene = {to->level, {to->cell}};
            }
        }
        if (const auto fault = context.reach.reachesLevel(level) && !(broken && context.reach.triggers(level, index))
                                   ? whyNotTaken(context, level, index)
                                   : std::nullopt) {
            findings.emplace_back(aboutPortal(member, portal, "portal-unreachable", " cannot be taken", *fault))
                .severity = Severity::Warning;
        }
    }
    constexpr std::size_t mostTraps = 20;
    std::vector<std::vector<Cell>> traps = context.reach.trapsOn(level);
    for (; traps.size() > mostTraps; traps.pop_back()) {
        traps[mostTraps - 1].insert(traps[mostTraps - 1].end(), traps.back().begin(), traps.back().end());
    }
    for (std::vector<Cell>& cells : traps) {
        findings.push_back(trapAt(context, member, std::move(cells)));
    }
    return findings;
}

} // namespace navkiln::rules
