#include "core/check/rules/rules.h"

namespace navkiln::rules {

void heuristicUnfit(CheckContext& context) {
    const Level& level = context.level();
    if (heuristicFits(level.search.heuristic, level.grid.topology)) {
        return;
    }
    context.report({
        .rule = "heuristic-unfit",
        .message = "The " + nameOf(level.search.heuristic) + " heuristic has no meaning on a " +
                   nameOf(level.grid.topology) + " grid.",
        .entry = EntryRef{Section::Search},
        .fixes = {{"Set the heuristic to auto", [](Level& fixed) { fixed.search.heuristic = Heuristic::Auto; }}},
    });
}

} // namespace navkiln::rules
