#include "core/bake/obstacles.h"
#include "core/bake/wording.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"
#include "core/search/path_finder.h"

namespace navkiln::rules {
namespace {

Finding failedCheck(const Check& check, const std::string& cause, std::vector<Cell> cells) {
    return {.rule = "check-failed",
            .message = "Check " + inQuotes(check.name) + " fails: " + cause + ".",
            .cells = std::move(cells),
            .entry = EntryRef{Section::Checks, check.name},
            .data = {{"check", check.name}}};
}

/// "12.5, above its max_cost of 10", when the cost is out of the check's range.
std::optional<std::string> outOfRangeText(const Check& check, double cost) {
    constexpr double slack = 1 + 1e-7; // A cost that equals a limit on paper passes, however it was rounded.
    const auto against = [&](const std::string& relation, double limit) {
        return roundedText(cost, decimalsToTellApart(cost, limit)) + relation + exactText(limit);
    };
    if (check.maxCost && cost > *check.maxCost * slack) {
        return against(", above the max_cost of ", *check.maxCost);
    }
    if (check.minCost && cost * slack < *check.minCost) {
        return against(", below the min_cost of ", *check.minCost);
    }
    return std::nullopt;
}

void evaluateReach(CheckContext& context, const Check& check) {
    const Level& level = context.level();
    const Walker walker(level, check.agent, check.closed);
    const auto grid = context.grid(walker);
    const Cell from = markerCell(level, check.from);
    const Cell to = markerCell(level, check.to);
    const bool wantsPath = check.expect == Expectation::Reachable;
    if (!context.reaches(walker, from, to)) {
        if (wantsPath) {
            context.report(failedCheck(check, noPathText(level, walker, *grid, check.from, check.to), {from, to}));
        }
        return;
    }
    if (wantsPath && !check.minCost && !check.maxCost) {
        return;
    }

    Path path = PathFinder(*grid).find(from, to, Algorithm::Auto, {}, context.stop());
    const auto costText = wantsPath ? outOfRangeText(check, path.cost) : roundedText(path.cost, 2);
    if (costText) {
        const std::string cause = walker.description() + (wantsPath ? " gets" : " can still get") + " from " +
                                  inQuotes(check.from) + " to " + inQuotes(check.to) + " at a cost of " + *costText;
        Finding finding = failedCheck(check, cause, std::move(path.cells));
        finding.data.push_back({"cost", path.cost});
        context.report(std::move(finding));
    }
}

} // namespace

void levelChecks(CheckContext& context) {
    for (const Check& check : context.level().checks) {
        if (check.expect != Expectation::Completable) {
            evaluateReach(context, check);
            continue;
        }
        context.report({
            .rule = "check-skipped",
            .severity = Severity::Warning,
            .message = "Check " + inQuotes(check.name) +
                       " was not evaluated: this version cannot tell whether a level is completable.",
            .entry = EntryRef{Section::Checks, check.name},
            .data = {{"check", check.name}},
        });
    }
}

} // namespace navkiln::rules
