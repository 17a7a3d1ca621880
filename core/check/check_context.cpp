#include "core/check/check_context.h"

namespace navkiln {

SafeScale CheckContext::safeScale(const Agent& agent, Heuristic heuristic) {
    return *search({level(), agent.name}, heuristic,
                   [&](const CostGrid& costs) { return largestSafeScale(costs, heuristic); });
}

double CheckContext::commonSafeScale(Heuristic heuristic) {
    double scale = blockedCost;
    for (const Agent& agent : level().agents) {
        scale = std::min(scale, safeScale(agent, heuristic).scale);
    }
    return scale;
}

} // namespace navkiln
