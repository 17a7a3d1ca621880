#include "core/check/overestimate_causes.h"
#include "core/check/rules/rules.h"
#include "core/check/scale_advice.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

namespace navkiln::rules {
namespace {

/// Spawns and goals first: a witness between them is one that the designer cares about.
std::vector<Cell> witnessCandidates(const Level& level) {
    std::vector<Cell> cells;
    for (const MarkerKind kind : {MarkerKind::Spawn, MarkerKind::Goal, MarkerKind::Key, MarkerKind::Point}) {
        for (const Marker& marker : level.markers) {
            if (marker.kind == kind) {
                cells.push_back(marker.at);
            }
        }
    }
    return cells;
}

std::string markerOrCellText(const Level& level, Cell cell) {
    const auto marker = std::ranges::find(level.markers, cell, &Marker::at);
    return marker == level.markers.end() ? cellText(cell) : inQuotes(marker->name);
}

void addWitness(Finding& finding, const Level& level, const Witness& witness) {
    const int decimals = decimalsToTellApart(witness.cost, witness.optimal);
    finding.message += " From " + markerOrCellText(level, witness.from) + " to " + markerOrCellText(level, witness.to) +
                       ", A* pays " + roundedText(witness.cost, decimals) + " where " +
                       roundedText(witness.optimal, decimals) + " is possible.";
    finding.cells = {witness.from, witness.to};
    const std::vector<Fact> facts{
        {"from", witness.from}, {"to", witness.to}, {"cost", witness.cost}, {"optimal", witness.optimal}};
    finding.data.push_back({"witness", facts});
}

/// Lowers the scale too where the other heuristic would not be enough.
Fix fittingHeuristicFix(CheckContext& context) {
    const Heuristic fitting = resolveHeuristic(Heuristic::Auto, context.level().grid);
    const double current = *context.level().search.scale;
    const SafeScale limit{context.commonSafeScale(fitting)};
    const double scale = limit.allows(current) ? current : readableScale(limit.scale);
    return {"Use " + nameOf(fitting) + " at scale " + exactText(scale), [fitting, scale](Level& level) {
                if (heuristicFits(fitting, level.grid.topology)) {
                    level.search.heuristic = fitting;
                    level.search.scale = scale;
                }
            }};
}

Finding overestimateFinding(CheckContext& context, const Agent& agent, Heuristic heuristic) {
    const Level& level = context.level();
    const SafeScale limit = context.safeScale(agent, heuristic);
    const OverestimateCauses causes = overestimateCauses(context, agent);
    Finding finding{
        .rule = "heuristic-inadmissible",
        .message = "The heuristic overestimates" + (level.agents.size() > 1 ? " for " + inQuotes(agent.name) : "") +
                   ": " + listText(causes.clauses) + ", so the largest safe scale is " +
                   exactText(readableScale(limit.scale)) + ", not " + exactText(*level.search.scale) + ".",
        .cells = {limit.tightest->from, limit.tightest->to},
        .entry = EntryRef{Section::Search},
        .data = {{"agent", agent.name}, {"max_scale", limit.scale}},
        .fixes = {setScaleFix(context.commonSafeScale(heuristic)), automaticScaleFix()},
    };
    if (causes.heuristicMisfits) {
        finding.fixes.push_back(fittingHeuristicFix(context));
    }
    const std::vector<Cell> candidates = witnessCandidates(level);
    const auto witness =
        context.search({level, agent.name}, std::pair(level.search, candidates), [&](const CostGrid& grid) {
            return findWitness(grid, level.search, candidates, context.stop());
        });
    if (*witness) {
        addWitness(finding, level, **witness);
    }
    return finding;
}

} // namespace

void heuristicInadmissible(CheckContext& context) {
    const Level& level = context.level();
    if (!level.search.scale || !heuristicFits(level.search.heuristic, level.grid.topology)) {
        return;
    }
    const Heuristic heuristic = resolveHeuristic(level.search.heuristic, level.grid);
    for (const Agent& agent : level.agents) {
        if (!context.safeScale(agent, heuristic).allows(*level.search.scale)) {
            context.report(overestimateFinding(context, agent, heuristic));
        }
    }
}

} // namespace navkiln::rules
