#include "core/check/world/check_world.h"

#include "core/check/policy.h"
#include "core/check/world/world_rules.h"
#include "core/level/entries.h"
#include "core/parallel/parallel.h"
#include "core/text/wording.h"

#include <iterator>

namespace navkiln {
namespace {

/// All the keys of a world.
Surroundings keysOf(const World& world) {
    Surroundings keys;
    for (const WorldLevel& member : world.levels) {
        std::ranges::transform(locksOf(*member.level), std::inserter(keys.keysNeeded, keys.keysNeeded.end()),
                               &Lock::key);
        for (const Marker& marker : member.level->markers) {
            if (marker.kind == MarkerKind::Key) {
                keys.keysGiven.insert(marker.key);
            }
        }
    }
    return keys;
}

/// Only the keys that matter to the level, so that a new key elsewhere leaves its findings alone.
Surroundings surroundingsOf(const Level& level, const Surroundings& keys, const std::vector<Cell>& exits) {
    Surroundings around{exits};
    for (const Lock& lock : locksOf(level)) {
        if (keys.keysGiven.contains(lock.key)) {
            around.keysGiven.insert(lock.key);
        }
    }
    for (const Marker& marker : level.markers) {
        if (marker.kind == MarkerKind::Key && keys.keysNeeded.contains(marker.key)) {
            around.keysNeeded.insert(marker.key);
        }
    }
    return around;
}

std::vector<Marker> arrivalSpawns(const rules::WorldContext& context, int level) {
    std::vector<Marker> spawns;
    if (const auto start = context.grids.cellOf(context.world.start);
        start && start->level == level && context.grids.joined().canStand(*start)) {
        spawns.push_back({"the world's start", start->cell, MarkerKind::Spawn});
    }
    for (const WorldReach::Arrival& arrival : context.reach.arrivalsOn(level)) {
        spawns.push_back({"arrival from " + context.world.levels[arrival.from].name + " at " + cellText(arrival.cell),
                          arrival.cell, MarkerKind::Spawn});
    }
    return spawns;
}

/// A `trap` says all that the warning would.
void dropWarningsOfTraps(std::vector<Finding>& findings) {
    std::set<Cell> trapped;
    for (const Finding& finding : findings) {
        if (finding.rule == "trap") {
            trapped.insert(finding.cells.begin(), finding.cells.end());
        }
    }
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.rule == "one-way-trap" &&
               std::ranges::any_of(finding.cells, [&](Cell cell) { return trapped.contains(cell); });
    });
}

void addWorldsOwn(const rules::WorldContext& context, std::vector<WorldFinding>& found) {
    const World& world = context.world;
    for (const std::vector<Finding>& findings :
         {rules::worldSetUp(context), rules::worldChecks(context), unknownRules(world.rules)}) {
        for (const Finding& finding : findings) {
            found.push_back({finding, -1, world.placeOf(-1, finding.entry)});
        }
    }
    for (const auto& [level, portal, place] : world.portals) {
        if (world.indexOf(level) < 0) {
            found.push_back({{.rule = "portal-broken",
                              .message = "Portal " + inQuotes(portal.name) + " is broken: it lies on " +
                                         inQuotes(level) + ", and there is no such level.",
                              .entry = EntryRef{Section::Portals, portal.name},
                              .data = {{"level", level}, {"portal", portal.name}, {"reason", "missing-source"}}},
                             -1,
                             place});
        }
    }
    for (const auto& [place, name] : world.missingMaps) {
        found.push_back({{.rule = "map-missing",
                          .message = "The layout places " + inQuotes(name) + ", and there is no such file.",
                          .data = {{"map", name}}},
                         -1,
                         place});
    }
    for (const auto& [place, note] : world.notes) {
        found.push_back({{"map-reading", Severity::Note, note}, -1, place});
    }
    if (findNamed(world.rules, "island") == nullptr && std::ranges::any_of(world.levels, &WorldLevel::isInPlace)) {
        found.push_back({{"map-reading", Severity::Note,
                          "Ground that nobody reaches is not listed for other tools' maps, where it is mostly scenery. "
                          "To list it, add `rules: {island: warning}`."},
                         -1,
                         world.placeOf(-1, std::nullopt)});
    }
}

/// To accept a level that is cut off is to accept those behind it.
bool coversLevel(const World& world, const WorldAcceptance& accepted, const WorldFinding& found) {
    const auto names = [&](const std::string* level) {
        return level != nullptr && std::ranges::binary_search(*accepted.levels, *level);
    };
    return !accepted.levels || (found.level >= 0 && names(&world.levels[found.level].name)) ||
           names(findFact<std::string>(found.finding.data, found.level >= 0 ? "cause" : "level"));
}

/// A level's own settings come before the world's.
void applyWorldPolicy(const World& world, std::vector<WorldFinding>& found) {
    std::set<const WorldAcceptance*> used;
    for (WorldFinding& each : found) {
        for (const WorldAcceptance& accepted : world.accepted) {
            if (!each.finding.isAccepted() && accepts(accepted.acceptance, each.finding) &&
                coversLevel(world, accepted, each)) {
                markAccepted(each.finding, accepted.acceptance);
                used.insert(&accepted);
            }
        }
    }
    for (const WorldAcceptance& accepted : world.accepted) {
        if (!used.contains(&accepted)) {
            const Finding unused = unusedAcceptance(accepted.acceptance, "world");
            found.push_back({unused, -1, world.placeOf(-1, unused.entry)});
        }
    }
    std::vector<WorldFinding> kept;
    for (WorldFinding& each : found) {
        const bool isLevels =
            each.level >= 0 && findNamed(world.levels[each.level].level->rules, each.finding.rule) != nullptr;
        if (isLevels || applySetting(world.rules, each.finding)) {
            kept.push_back(std::move(each));
        }
    }
    found = std::move(kept);
}

void foldUnderCauses(const World& world, std::vector<WorldFinding>& found) {
    std::map<std::string, WorldFinding*> causes;
    const auto causeOf = [](const WorldFinding& each) { return findFact<std::string>(each.finding.data, "cause"); };
    for (WorldFinding& each : found) {
        if (each.finding.rule == "level-unreachable" && *causeOf(each) == world.levels[each.level].name) {
            causes[*causeOf(each)] = &each;
        }
    }
    for (WorldFinding& each : found) {
        const auto cause = each.finding.rule == "level-unreachable" ? causes.find(*causeOf(each)) : causes.end();
        if (cause != causes.end() && cause->second != &each &&
            cause->second->finding.severity == each.finding.severity) {
            each.isFolded = true;
            cause->second->folded.push_back(world.levels[each.level].name);
        }
    }
}

} // namespace

std::string WorldFinding::foldedMessage() const {
    return finding.message + (folded.empty() ? ""
                                             : " That also cuts off " + counted(folded.size(), "more level") + ": " +
                                                   nameList(folded) + ".");
}

Finding WorldFinding::onScene() const {
    Finding shown = finding;
    if (finding.scene) {
        shown.cells = shown.culprits = finding.scene->cells;
        shown.entry.reset();
    }
    return shown;
}

const std::vector<Finding>& WorldChecker::ownFindings(const WorldLevel& member, OwnFindings wanted, CheckInput input) {
    OwnFindings& known = own_.at(member.name);
    const auto inputs = [](const OwnFindings& own) {
        return std::tie(own.level, own.bake, own.arrivals, own.surroundings, own.listsIslands);
    };
    if (inputs(known) == inputs(wanted)) {
        return known.findings;
    }
    Level level = *member.level;
    level.markers.insert(level.markers.end(), wanted.arrivals.begin(), wanted.arrivals.end());
    if (member.isInPlace) {
        input = {.bakeState = BakeState::Fresh, .stop = input.stop};
    } else {
        input.bakeState = bakeState(*member.own, member.bake.get());
    }
    input.surroundings = wanted.surroundings;
    input.skippedRule = wanted.listsIslands ? "" : "island";
    wanted.findings = runRules(level, input);
    // An arrival is no marker of the level's, and `portal-broken` covers it.
    std::erase_if(wanted.findings, [&](const Finding& finding) {
        return finding.rule == "marker-blocked" && indexOfEntry(*member.level, *finding.entry) < 0;
    });
    ++levelsChecked_;
    return (known = std::move(wanted)).findings;
}

std::vector<WorldFinding> WorldChecker::check(const World& world, const WorldCheckInput& input) {
    const std::scoped_lock lock(mutex_);
    const WorldGrids grids(world, grids_, {}, {}, input.search);
    const WorldReach reach(grids, grids.cellOf(world.start));
    const rules::WorldContext context{world, grids_, grids, reach};
    std::erase_if(own_, [&](const auto& known) { return world.indexOf(known.first) < 0; });
    std::ranges::for_each(world.levels, [this](const WorldLevel& member) { own_.try_emplace(member.name); });

    const Surroundings keys = keysOf(world);
    const std::map<int, Finding> cutOff = rules::cutOffLevels(context);
    CheckInput levelInput = input.levels;
    levelInput.stop = input.search.stop;
    std::vector<std::vector<WorldFinding>> byLevel(world.levels.size());
    parallelFor(byLevel.size(), input.search.jobs, [&](std::size_t index) {
        const auto level = static_cast<int>(index);
        const WorldLevel& member = world.levels[index];
        std::vector<Finding> findings = rules::waysOutOf(context, level);
        if (cutOff.contains(level)) {
            findings.insert(findings.begin(), cutOff.at(level));
        }
        std::ranges::copy(ownFindings(member,
                                      {member.level, member.bake, arrivalSpawns(context, level),
                                       surroundingsOf(*member.level, keys, reach.exitsOf(level)),
                                       !member.isInPlace || findNamed(world.rules, "island") != nullptr},
                                      levelInput),
                          std::back_inserter(findings));
        for (const std::string& caution : member.cautions) {
            findings.push_back({"map-reading", Severity::Note, caution});
        }
        std::ranges::move(rules::guessedDestinations(context, level), std::back_inserter(findings));
        rules::judgeGoalsInWorld(context, level, findings);
        dropWarningsOfTraps(findings);
        applyPolicy(*member.level, findings, true);
        for (Finding& finding : findings) {
            const bool isAboutAll = finding.rule == "level-unreachable" && !member.isInPlace;
            const FileLine place =
                isAboutAll ? FileLine{member.file} : world.placeOf(level, finding.entry, finding.cells);
            byLevel[index].push_back({std::move(finding), level, place});
        }
        for (const auto& [line, words] : member.unreadPortals) {
            byLevel[index].push_back({{.rule = "portal-unread",
                                       .severity = Severity::Warning,
                                       .message = words,
                                       .data = {{"level", member.name}}},
                                      level,
                                      {member.file, std::max(line, 1)}});
        }
    });

    std::vector<WorldFinding> found;
    addWorldsOwn(context, found);
    for (std::vector<WorldFinding>& findings : byLevel) {
        std::ranges::move(findings, std::back_inserter(found));
    }
    applyWorldPolicy(world, found);
    foldUnderCauses(world, found);
    std::ranges::stable_sort(found, {}, [](const WorldFinding& each) { return each.finding.severity; });
    return found;
}

WorldAcceptance acceptanceFor(const World& world, const WorldFinding& found, const std::string& reason) {
    const Finding& finding = found.finding;
    Level names;
    std::ranges::transform(world.accepted, std::back_inserter(names.accepted), &WorldAcceptance::acceptance);
    const std::string level = found.level >= 0 ? world.levels[found.level].name : "";
    return {{freeName(names, Section::Accepted, finding.rule + (level.empty() ? "" : "-" + level)), finding.rule,
             finding.entry,
             finding.entry || finding.cells.empty() ? std::nullopt : std::optional(finding.cells.front()), reason},
            level.empty() ? std::nullopt : std::optional(std::vector{level})};
}

} // namespace navkiln
