#include "core/check/rules/rules.h"
#include "core/text/numbers.h"

namespace navkiln::rules {

void searchWeighted(CheckContext& context) {
    const Level& level = context.level();
    const SearchSettings& search = level.search;
    if (search.weight <= 1 || search.heuristic == Heuristic::Zero ||
        !heuristicFits(search.heuristic, level.grid.topology)) {
        return;
    }
    // A scale above the safe one acts as so much more weight.
    double excess = 1;
    if (search.scale) {
        const SafeScale limit{context.commonSafeScale(resolveHeuristic(search.heuristic, level.grid))};
        excess = limit.allows(*search.scale) ? 1 : *search.scale / limit.scale;
    }
    const double bound = search.weight * excess;
    context.report({
        .rule = "search-weighted",
        .severity = Severity::Note,
        .message = "At weight " + exactText(search.weight) + (excess > 1 ? " and this unsafe scale" : "") +
                   ", the game's A* may pay up to " + roundedText(bound) +
                   " times the cheapest cost. Baked data stays exact.",
        .entry = EntryRef{Section::Search},
        .data = {{"weight", search.weight}, {"bound", bound}},
    });
}

} // namespace navkiln::rules
