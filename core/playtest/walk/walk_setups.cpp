#include "core/playtest/walk/walk_setups.h"

#include "core/level/agent_grid.h"
#include "core/search/analyses/nearest.h"

namespace navkiln {
namespace {

constexpr std::size_t mostStartsListed = 12;

/// Its spawns or, with none, where other levels lead in or, failing that, any ground.
std::vector<Destination> startsOn(const Level& level, const World* world, const std::string& name) {
    std::vector<Destination> starts;
    for (const std::string& spawn : namesOfKind(level, MarkerKind::Spawn)) {
        starts.push_back({.level = name, .marker = spawn});
    }
    const auto add = [&](const Destination& place) {
        if (place.level == name && starts.size() < mostStartsListed && std::ranges::count(starts, place) == 0) {
            starts.push_back(place);
        }
    };
    if (starts.empty() && world != nullptr) {
        add(world->start);
        for (const WorldLevel& member : world->levels) {
            std::ranges::for_each(member.level->portals, add, &Portal::to);
        }
    }
    if (starts.empty()) {
        const Cell middle{level.grid.width / 2, level.grid.height / 2};
        starts.push_back({name, nearestStandable(agentGrid(level), middle).value_or(middle)});
    }
    starts.resize(std::min(starts.size(), mostStartsListed));
    return starts;
}

std::string startText(const Destination& place) {
    return place.at ? cellText(*place.at) : place.marker;
}

} // namespace

WalkSetup setupOf(const Check& check) {
    return {"Check " + check.name, check.name, check.agent, check.closed, {.marker = check.from},
            {{.marker = check.to}}};
}

WalkSetup setupOf(const World& world, const WorldCheck& entry) {
    const Check& check = entry.check;
    return {"World check " + check.name,      check.name, check.agent, check.closed,
            entry.from.value_or(world.start), {entry.to}};
}

std::vector<Destination> goalMarkersOf(const Level& level, const std::string& name) {
    std::vector<Destination> goals;
    for (const std::string& goal : namesOfKind(level, MarkerKind::Goal)) {
        goals.push_back({.level = name, .marker = goal});
    }
    return goals;
}

std::vector<WalkSetup> likelySetups(const Level& level, const World* world, const std::string& name) {
    std::vector<WalkSetup> setups;
    for (const WorldCheck& entry : world != nullptr ? std::span(world->checks) : std::span<const WorldCheck>()) {
        if (entry.check.expect == Expectation::Completable) {
            setups.push_back(setupOf(*world, entry));
        }
    }
    for (const Check& check : level.checks) {
        if (check.expect == Expectation::Completable) {
            setups.push_back(setupOf(check));
        }
    }
    const std::string own = world != nullptr ? name : "";
    const std::vector<Destination> starts = startsOn(level, world, own);
    const std::vector<Destination> goals = goalMarkersOf(level, own);
    for (const Destination& start : goals.empty() ? std::span<const Destination>() : std::span(starts)) {
        setups.push_back(
            {.title = "From " + startText(start) + " to " + (goals.size() == 1 ? goals[0].marker : "any goal"),
             .from = start,
             .goals = goals});
    }
    for (const Destination& start : starts) {
        setups.push_back({.title = "Explore from " + startText(start), .from = start});
    }
    std::ranges::stable_partition(
        setups, [&](const WalkSetup& setup) { return !setup.crossesLevels() || setup.from.level == own; });
    return setups;
}

std::optional<RecordedWalk> recordedWalk(const Finding& finding) {
    const auto* check = findFact<std::string>(finding.data, "check");
    const auto* steps = findFact<std::vector<Cell>>(finding.data, "steps");
    if (check == nullptr || steps == nullptr || (finding.rule != "softlock" && finding.rule != "check-passed")) {
        return std::nullopt;
    }
    RecordedWalk walk{*check};
    const auto add = [&](const std::string& level, const std::vector<Cell>& cells) {
        std::ranges::for_each(cells, [&](Cell cell) { walk.footsteps.push_back({level, cell}); });
    };
    if (const auto* legs = findFact<std::vector<Fact>>(finding.data, "legs")) {
        for (const Fact& leg : *legs) {
            const auto& facts = std::get<std::vector<Fact>>(leg.value);
            add(*findFact<std::string>(facts, "level"), *findFact<std::vector<Cell>>(facts, "cells"));
        }
    } else {
        add({}, *steps);
    }
    return walk;
}

} // namespace navkiln
