#include "core/bake/obstacles.h"
#include "core/check/breach.h"
#include "core/check/game/play.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"
#include "core/text/wording.h"
#include "core/world/world_grids.h"

#include <map>

namespace navkiln::rules {
namespace {

Finding softlock(const Level& level, const CostGrid& grid, const Check& check, std::span<const GameItem> items,
                 Playthrough played) {
    Finding finding = aboutCheck(check, "softlock", "can be finished, but also lost: ");
    const std::vector<Cell>& cells = played.walk.cells;

    const Move last = grid.moveBetween(cells[cells.size() > 1 ? cells.size() - 2 : 0], cells.back());
    const auto fences =
        grid.hasFences() ? fencesAgainstReturn(level, agentNamed(level, check.agent), last) : std::vector<Fence>();
    if (const GameItem* spender = spenderAtEnd(played, items)) {
        const GameItem& door = *spender;
        finding.message += "spending key " + inQuotes(door.key) + " on door " + inQuotes(door.entry.name);
        finding.fixes.push_back({"Let the door keep its key", [name = door.entry.name](Level& edited) {
                                     if (Door* found = findNamed(edited.doors, name)) {
                                         found->spendsKey = false;
                                     }
                                 }});
    } else if (last.isLink() && !level.links[last.link].twoWay) {
        finding.message += "taking link " + inQuotes(level.links[last.link].name);
        finding.fixes.push_back(twoWayFix(level.links[last.link]));
    } else if (!fences.empty()) {
        finding.message += "crossing the one-way fence on " + sideText(level.grid.topology, fences.front());
        finding.fixes.push_back(removeFencesFix(fences));
    } else {
        finding.message += "going to " + cellText(cells.back());
    }
    finding.message += " after " + counted(cells.size() - 1, "step") + " leaves no way to " + inQuotes(check.to) + ".";
    finding.cells = finding.culprits = {cells.back()};
    finding.data.insert(finding.data.end(), {{"steps", cells}, {"walk", played.isCheapest ? "shortest" : "any"}});
    finding.walk = std::move(played.walk);
    return finding;
}

Finding victory(const Check& check, std::span<const GameItem> items, Playthrough played) {
    std::vector<std::string> deeds;
    std::vector<std::string> order;
    for (std::size_t index = 0; index < played.order.size(); ++index) {
        deeds.push_back(played.walk.events[index].label);
        order.push_back(items[played.order[index]].entry.name);
    }
    deeds.push_back("go to " + check.to);
    Finding finding = aboutCheck(check, "check-passed", "holds, and cannot be lost. To win: " + listText(deeds) + ".");
    finding.severity = Severity::Note;
    finding.data.insert(finding.data.end(), {{"order", order}, {"steps", played.walk.cells}});
    finding.walk = std::move(played.walk);
    return finding;
}

struct GameVerdicts {
    std::vector<GameVerdict> games;

    std::size_t bytes() const {
        std::size_t total = bytesHeldBy(games);
        for (const GameVerdict& game : games) {
            total += game.played ? bytesHeldBy(game.played->walk) : 0;
        }
        return total;
    }
};

/// All that a board takes from its items, less their names.
auto namelessItems(std::span<const GameItem> items) {
    std::vector<std::tuple<std::vector<NodeId>, Section, std::size_t, Cell, bool, Items, Items>> nameless;
    for (const GameItem& item : items) {
        nameless.emplace_back(item.nodes, item.entry.section, item.ground.empty() ? 0 : item.ground.front().terrain,
                              item.at.cell, item.spends, item.keys, item.spenders);
    }
    return nameless;
}

/// The checks of one agent with the same doors closed, which share one flood of the map.
struct GameGroup {
    std::vector<GameEnds> games;
    std::vector<GameItem> items;
    std::shared_ptr<const GameVerdicts> verdicts;
};

void playGroup(CheckContext& context, const AgentProfile& profile, GameGroup& group) try {
    const JoinedGrids grids({{.grid = context.grid(profile), .gatedLinks = gatedLinksOf(context.level())}});
    group.items = listGameItems(grids, std::array{GameLevel{&context.level(), profile.closed}});
    const std::size_t winningWalks = context.showsPasses() ? context.mostExplanations() : 0;
    group.verdicts = context.search(profile, std::tuple(group.games, winningWalks, namelessItems(group.items)),
                                    [&](const CostGrid& /*grid*/) {
                                        const PatchMap map(grids, group.items, group.games, context.stop());
                                        GameVerdicts verdicts;
                                        for (std::uint32_t game = 0; game < group.games.size(); ++game) {
                                            verdicts.games.push_back(playGame(Board(map, game, group.games[game].start),
                                                                              game < winningWalks, context.stop()));
                                        }
                                        return verdicts;
                                    });
} catch (const Undecided& limit) {
    group.verdicts = std::make_shared<GameVerdicts>(GameVerdicts{
        std::vector<GameVerdict>(group.games.size(), {.kind = GameVerdict::Kind::TooLarge, .limit = limit.what()})});
}

void reportGame(CheckContext& context, const Check& check, std::span<const GameItem> items, GameVerdict verdict) {
    const Level& level = context.level();
    const AgentProfile profile(level, check.agent, check.closed);
    const Cell from = startOf(*context.grid(profile), context.marker(check.from).area());
    const Area to = context.marker(check.to).area();
    if (verdict.played) {
        labelEvents(*verdict.played, items);
    }

    if (verdict.kind == GameVerdict::Kind::TooLarge) {
        Finding finding = aboutCheck(check, "check-failed", "is undecided: " + verdict.limit + ".");
        finding.data.push_back({"reason", "undecided"});
        context.report(std::move(finding));
    } else if (verdict.kind == GameVerdict::Kind::Unwinnable) {
        Finding finding = aboutCheck(check, "check-failed",
                                     "fails: " + noPathText(profile, *context.grid(profile), context.marker(check.from),
                                                            context.marker(check.to)));
        finding.cells = {from, to.box.topLeft()};
        if (verdict.lockout) {
            finding.explain(explainLockout(items, *verdict.lockout));
        } else if (!context.reaches(profile, from, to)) {
            finding.explain(explainNoPath(context, profile, from, to));
        } else {
            finding.explain({.reason = "starts-in-door",
                             .words = std::ranges::any_of(items, &GameItem::isAbility)
                                          ? "it starts inside a locked door, or on ground that needs a key"
                                          : "it starts inside a locked door",
                             .cells = {from}});
        }
        context.report(std::move(finding));
    } else if (verdict.kind == GameVerdict::Kind::CanBeLost) {
        context.report(softlock(level, *context.grid(profile), check, items, *std::move(verdict.played)));
    } else if (verdict.played) {
        context.report(victory(check, items, *std::move(verdict.played)));
    } else if (context.showsPasses()) {
        Finding finding = aboutCheck(check, "check-passed", "holds, and cannot be lost.");
        finding.severity = Severity::Note;
        context.report(std::move(finding));
    }
}

} // namespace

void completable(CheckContext& context) {
    const Level& level = context.level();
    std::map<AgentProfile, GameGroup> groups;
    std::vector<std::tuple<const Check*, const GameGroup*, std::size_t>> played;
    for (const Check& check : level.checks) {
        if (check.expect != Expectation::Completable) {
            continue;
        }
        const AgentProfile profile(level, check.agent, check.closed);
        const auto grid = context.grid(profile);
        // On one level, a cell's node is its index.
        GameEnds ends{grid->layout().indexOf(startOf(*grid, context.marker(check.from).area()))};
        for (const Cell place : placesOf(*grid, context.marker(check.to).area())) {
            ends.goal.push_back(grid->layout().indexOf(place));
        }
        if (std::ranges::count(ends.goal, ends.start) == 0) {
            GameGroup& group = groups[profile];
            played.emplace_back(&check, &group, group.games.size());
            group.games.push_back(std::move(ends));
        }
    }
    for (auto& [profile, group] : groups) {
        playGroup(context, profile, group);
    }
    for (const auto& [check, group, game] : played) {
        reportGame(context, *check, group->items, group->verdicts->games[game]);
    }
}

} // namespace navkiln::rules
