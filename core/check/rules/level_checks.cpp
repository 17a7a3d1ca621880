#include "core/bake/cost_breakdown.h"
#include "core/bake/obstacles.h"
#include "core/check/breach.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

namespace navkiln::rules {
namespace {

Finding failedCheck(const Check& check, const std::string& cause, std::vector<Cell> cells) {
    Finding finding = aboutCheck(check, "check-failed", "fails: " + cause + ".");
    finding.cells = std::move(cells);
    return finding;
}

Explanation explainCost(const Level& level, const AgentProfile& profile, const CostGrid& grid, const Path& path,
                        std::string reason) {
    std::vector<std::string> parts;
    std::vector<Fact> terrains;
    std::vector<Fact> links;
    for (const CostShare& share : costBreakdown(level, agentNamed(level, profile.agent), grid, path)) {
        const bool isLink = share.source.section == Section::Links;
        parts.push_back(roundedText(share.cost, 2) + (isLink ? " for link " : " on ") + inQuotes(share.source.name));
        (isLink ? links : terrains).push_back({share.source.name, share.cost});
    }
    return {.reason = std::move(reason),
            .words = parts.empty() ? "the two are on one cell" : "it pays " + listText(parts),
            .walk = {path.cells},
            .data = {{"terrains", terrains}, {"links", links}}};
}

void evaluateReach(CheckContext& context, const Check& check) {
    const Level& level = context.level();
    const AgentProfile profile(level, check.agent, check.closed);
    const auto grid = context.grid(profile);
    const Cell from = startOf(*grid, context.marker(check.from).area());
    const Area to = context.marker(check.to).area();
    const bool wantsPath = check.expect == Expectation::Reachable;
    if (!context.reaches(profile, from, to)) {
        if (wantsPath) {
            Finding finding =
                failedCheck(check, noPathText(profile, *grid, context.marker(check.from), context.marker(check.to)),
                            {from, to.box.topLeft()});
            finding.explain(explainNoPath(context, profile, from, to));
            context.report(std::move(finding));
        }
        return;
    }
    if (wantsPath && !check.minCost && !check.maxCost) {
        return;
    }

    const Path path = *context.cheapestPath(profile, from, context.destination(profile, from, to));
    const auto costText = wantsPath ? outOfRangeText(check, path.cost) : roundedText(path.cost, 2);
    if (costText) {
        const std::string cause = profile.description() + (wantsPath ? " gets" : " can still get") + " from " +
                                  inQuotes(check.from) + " to " + inQuotes(check.to) + " at a cost of " + *costText;
        Finding finding = failedCheck(check, cause, path.cells);
        finding.data.push_back({"cost", path.cost});
        const bool isOver = check.maxCost && path.cost > *check.maxCost;
        finding.explain(explainCost(level, profile, *grid, path,
                                    !wantsPath ? "reachable"
                                    : isOver   ? "over-budget"
                                               : "under-budget"));
        context.report(std::move(finding));
    }
}

} // namespace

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

Finding aboutCheck(const Check& check, const char* rule, const std::string& words) {
    return {.rule = rule,
            .message = "Check " + inQuotes(check.name) + " " + words,
            .entry = EntryRef{Section::Checks, check.name},
            .data = {{"check", check.name}}};
}

std::optional<Finding> idleBounds(const Check& check) {
    if (check.expect == Expectation::Reachable || (!check.minCost && !check.maxCost)) {
        return std::nullopt;
    }
    Finding finding = aboutCheck(check, "check-bounds", "has a cost range, which only `expect: reachable` applies.");
    finding.severity = Severity::Note;
    return finding;
}

void levelChecks(CheckContext& context) {
    for (const Check& check : context.level().checks) {
        if (const std::optional<Finding> idle = idleBounds(check)) {
            context.report(*idle);
        }
        if (check.expect == Expectation::Reachable || check.expect == Expectation::Unreachable) {
            evaluateReach(context, check);
        }
    }
}

} // namespace navkiln::rules
