#include "core/check/rules/rules.h"
#include "core/check/world/world_rules.h"
#include "core/level/agent_grid.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

namespace navkiln::rules {
namespace {

Finding failure(const Check& check, const std::string& reason, const std::string& words) {
    Finding finding = aboutCheck(check, "check-failed", "fails: " + words + ".");
    finding.data.push_back({"reason", reason});
    return finding;
}

std::optional<Finding> evaluateJourney(const WorldGrids& grids, const WorldCheck& entry, const Destination& from) {
    const Check& check = entry.check;
    const World& world = grids.world();
    const LevelCell start = *grids.cellOf(from);
    const LevelCell end = *grids.cellOf(entry.to);
    const std::vector<Cell> goals = grids.placesOf(entry.to);
    const std::string trip = " from " + inQuotes(placeText(from)) + " to " + inQuotes(placeText(entry.to));
    const bool wantsPath = check.expect != Expectation::Unreachable;
    const WorldReach reach(grids, start);
    if (std::ranges::none_of(goals, [&](Cell cell) { return reach.reaches({end.level, cell}); })) {
        const std::optional<PlaceFault> fault = faultAt(grids, from) ? faultAt(grids, from) : faultAt(grids, entry.to);
        Finding finding = failure(check, "no-path",
                                  "agent " + inQuotes(grids.agent()) + " cannot get" + trip + ", since " +
                                      (fault                           ? fault->words
                                       : reach.reachesLevel(end.level) ? "it reaches only other parts of that level"
                                                                       : "it does not reach that level"));
        finding.scene = {end.level, {end.cell}};
        return wantsPath ? std::optional(finding) : std::nullopt;
    }
    if (check.expect == Expectation::Completable) {
        return playWorld(grids, entry, start);
    }
    if (wantsPath && !check.minCost && !check.maxCost) {
        return std::nullopt;
    }
    const Journey journey = JourneyFinder(grids.joined()).find(start, end.level, goals, grids.options().stop);
    const auto cost = wantsPath ? outOfRangeText(check, journey.cost) : roundedText(journey.cost, 2);
    if (!cost) {
        return std::nullopt;
    }
    Finding finding = failure(check,
                              !wantsPath                                           ? "reachable"
                              : journey.cost > check.maxCost.value_or(blockedCost) ? "over-budget"
                                                                                   : "under-budget",
                              "agent " + inQuotes(grids.agent()) + (wantsPath ? " gets" : " can still get") + trip +
                                  " at a cost of " + *cost + ", by way of " + levelsText(world, journey.legs));
    finding.data.insert(finding.data.end(), {{"cost", journey.cost}, {"legs", legFacts(world, journey.legs)}});
    finding.scene = {end.level};
    finding.walk.cells = journey.legs.back().cells;
    return finding;
}

std::optional<Finding> evaluate(const WorldContext& context, const WorldCheck& entry) try {
    const WorldGrids grids(context.world, context.cache, entry.check.agent, entry.check.closed,
                           context.grids.options());
    const Destination from = entry.from.value_or(context.world.start);
    for (const Destination& end : {from, entry.to}) {
        if (const auto fault = faultAt(grids, end); fault && fault->reason != "blocked") {
            return failure(entry.check, fault->reason, fault->words);
        }
    }
    return evaluateJourney(grids, entry, from);
} catch (const UnknownName& unknown) {
    return failure(entry.check, "unknown-name", unknown.what());
}

} // namespace

std::string sizeCaveat(const World& world, const std::string& agent) {
    const auto isTooLarge = [&](const WorldLevel& member) {
        const Agent* own = findNamed(member.level->agents, agent);
        return member.position && (own != nullptr ? *own : world.agentNamed(agent)).size > 1;
    };
    return world.isJoined && std::ranges::any_of(world.levels, isTooLarge)
               ? "Agent " + inQuotes(agent) + " is larger than one cell, so it crosses no joined edge."
               : "";
}

std::string levelsText(const World& world, std::span<const Leg> legs) {
    constexpr std::size_t mostAtEachEnd = 4;
    std::vector<std::string> names;
    for (const Leg& leg : legs) {
        if (const std::string name = inQuotes(world.levels[leg.level].name); names.empty() || names.back() != name) {
            names.push_back(name);
        }
    }
    if (names.size() > 2 * mostAtEachEnd + 1) {
        names[mostAtEachEnd] = counted(names.size() - 2 * mostAtEachEnd, "other");
        names.erase(names.begin() + mostAtEachEnd + 1, names.end() - mostAtEachEnd);
    }
    return listText(names);
}

std::vector<Fact> legFacts(const World& world, std::span<const Leg> legs) {
    std::vector<Fact> facts;
    for (const Leg& leg : legs) {
        facts.push_back({std::to_string(facts.size() + 1),
                         std::vector<Fact>{{"level", world.levels[leg.level].name}, {"cells", leg.cells}}});
    }
    return facts;
}

std::vector<Finding> worldChecks(const WorldContext& context) {
    std::vector<Finding> findings;
    for (const WorldCheck& entry : context.world.checks) {
        if (const std::optional<Finding> idle = idleBounds(entry.check)) {
            findings.push_back(*idle);
        }
        std::optional<Finding> finding = evaluate(context, entry);
        const std::string* reason = finding ? findFact<std::string>(finding->data, "reason") : nullptr;
        const std::string caveat = reason != nullptr && *reason == "unknown-name"
                                       ? ""
                                       : sizeCaveat(context.world, context.world.agentNamed(entry.check.agent).name);
        if (!finding && !caveat.empty()) {
            finding = aboutCheck(entry.check, "world-agents", "holds.");
            finding->severity = Severity::Note;
        }
        if (finding) {
            findings.emplace_back(*std::move(finding)).message += (caveat.empty() ? "" : " ") + caveat;
        }
    }
    return findings;
}

std::vector<Finding> worldSetUp(const WorldContext& context) {
    const World& world = context.world;
    std::vector<Finding> findings;
    if (const auto fault = faultAt(context.grids, world.start)) {
        findings.push_back({.rule = "start-blocked",
                            .message = "The world cannot start: " + fault->words + ".",
                            .data = {{"reason", fault->reason}}});
        if (fault->reason == "blocked") {
            const LevelCell start = *context.grids.cellOf(world.start);
            findings.back().scene = {start.level, {start.cell}};
        }
    }
    const std::string& agent = context.grids.agent();
    if (const std::string caveat = sizeCaveat(world, agent); !caveat.empty()) {
        findings.push_back({"world-agents", Severity::Warning, caveat});
    }
    std::vector<std::string> lacking;
    for (const WorldLevel& member : world.levels) {
        if (findNamed(member.level->agents, agent) == nullptr) {
            lacking.push_back(member.name);
        }
    }
    if (!lacking.empty()) {
        findings.push_back({.rule = "world-agents",
                            .severity = Severity::Note,
                            .message = "There is no agent " + inQuotes(agent) + " on " + nameList(lacking) +
                                       ", so it walks there as " +
                                       (world.agents.empty() ? "the start's level" : "the world") + " describes it.",
                            .data = {{"agent", agent}, {"levels", lacking}}});
    }
    std::vector<std::string> bakedOtherwise;
    for (const WorldLevel& member : world.levels) {
        Agent walker = member.level->agents.front();
        walker.name = member.own->agents.front().name;
        if (walker != member.own->agents.front() && !(member.own->fields.empty() && member.own->routes.empty())) {
            bakedOtherwise.push_back(member.name);
        }
    }
    if (!bakedOtherwise.empty()) {
        findings.push_back({.rule = "world-agents",
                            .severity = Severity::Warning,
                            .message = "The fields and routes of " + nameList(bakedOtherwise) +
                                       " are checked and exported for the world's agent " + inQuotes(agent) +
                                       ", but a bake in a level's file is for that file's own agents. Copy the "
                                       "world's `agents` there.",
                            .data = {{"agent", agent}, {"levels", bakedOtherwise}}});
    }
    return findings;
}

} // namespace navkiln::rules
