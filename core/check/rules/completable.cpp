#include "core/bake/obstacles.h"
#include "core/base/wording.h"
#include "core/check/breach.h"
#include "core/check/game/obstruction.h"
#include "core/check/game/walks.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"

namespace navkiln::rules {
namespace {

/// The link that the walk ends with, if it does.
const Link* lastLink(const Level& level, const std::vector<Cell>& cells) {
    const auto found = std::ranges::find_if(level.links, [&](const Link& link) {
        return cells.size() > 1 && !link.twoWay && link.from == cells.end()[-2] && link.to == cells.back();
    });
    return found == level.links.end() ? nullptr : &*found;
}

Finding softlock(const Level& level, const Check& check, const Board& board, Playthrough played) {
    Finding finding = aboutCheck(check, "softlock", "can be finished, but also lost: ");
    const std::vector<Cell>& cells = played.walk.cells;
    const bool endsAtDoor = !played.walk.events.empty() && played.walk.events.back().step + 1 == cells.size() &&
                            board.items()[played.order.back()].spends;
    if (endsAtDoor) {
        const Board::Item& door = board.items()[played.order.back()];
        finding.message += "spending key " + inQuotes(door.key) + " on door " + inQuotes(door.entry.name);
        finding.fixes.push_back({"Let the door keep its key", [name = door.entry.name](Level& edited) {
                                     if (Door* found = findNamed(edited.doors, name)) {
                                         found->spendsKey = false;
                                     }
                                 }});
    } else if (const Link* link = lastLink(level, cells)) {
        finding.message += "taking link " + inQuotes(link->name);
        finding.fixes.push_back(twoWayFix(*link));
    } else {
        finding.message += "going to " + cellText(cells.back());
    }
    finding.message += " after " + counted(cells.size() - 1, "step") + " leaves no way to " + inQuotes(check.to) + ".";
    finding.cells = finding.culprits = {cells.back()};
    finding.data.insert(finding.data.end(), {{"steps", cells}, {"walk", played.isCheapest ? "shortest" : "any"}});
    finding.walk = std::move(played.walk);
    return finding;
}

Finding victory(const Check& check, const Board& board, Playthrough played) {
    std::vector<std::string> deeds;
    std::vector<std::string> order;
    for (std::size_t index = 0; index < played.order.size(); ++index) {
        deeds.push_back(played.walk.events[index].label);
        order.push_back(board.items()[played.order[index]].entry.name);
    }
    deeds.push_back("go to " + check.to);
    Finding finding = aboutCheck(check, "check-passed", "holds, and cannot be lost. To win: " + listText(deeds) + ".");
    finding.severity = Severity::Note;
    finding.data.insert(finding.data.end(), {{"order", order}, {"steps", played.walk.cells}});
    finding.walk = std::move(played.walk);
    return finding;
}

Finding unwinnable(CheckContext& context, const Check& check, const AgentProfile& profile, const Board& board) {
    const Level& level = context.level();
    const Cell from = markerCell(level, check.from);
    const Cell to = markerCell(level, check.to);
    Finding finding =
        aboutCheck(check, "check-failed", "fails: " + noPathText(level, profile, board.grid(), check.from, check.to));
    finding.cells = {from, to};
    if (std::ranges::any_of(board.places(), &Board::Place::isGoal)) {
        finding.explain(explainLockedOut(board));
    } else if (!context.reaches(profile, from, to)) {
        finding.explain(explainNoPath(context, profile, from, to));
    } else {
        finding.explain({.reason = "starts-in-door", .words = "it starts inside a locked door", .cells = {from}});
    }
    return finding;
}

void playCheck(CheckContext& context, const Check& check) {
    const Level& level = context.level();
    const AgentProfile profile(level, check.agent, check.closed);
    const auto grid = context.grid(profile);
    const Cell from = markerCell(level, check.from);
    if (from == markerCell(level, check.to) && grid->canStand(from)) {
        return;
    }
    const Board board(level, profile, *grid, from, markerCell(level, check.to), context.stop());
    GameSolver solver(board, {.harmless = harmlessItems(board), .stop = context.stop()});
    if (!couldWinWithLastingKeys(board, {}) || !solver.canWin(GameState())) {
        context.report(unwinnable(context, check, profile, board));
    } else if (const auto loss = solver.findLoss()) {
        context.report(softlock(level, check, board, losingWalk(board, solver, *loss, context.stop())));
    } else if (context.showsPasses()) {
        try {
            context.report(victory(check, board, winningWalk(board, context.stop())));
        } catch (const Undecided&) {
            Finding finding = aboutCheck(check, "check-passed", "holds, and cannot be lost.");
            finding.severity = Severity::Note;
            context.report(std::move(finding));
        }
    }
}

} // namespace

void completable(CheckContext& context) {
    for (const Check& check : context.level().checks) {
        try {
            if (check.expect == Expectation::Completable) {
                playCheck(context, check);
            }
        } catch (const Undecided& limit) {
            Finding finding = aboutCheck(check, "check-failed", std::string("is undecided: ") + limit.what() + ".");
            finding.data.push_back({"reason", "undecided"});
            context.report(std::move(finding));
        }
    }
}

} // namespace navkiln::rules
