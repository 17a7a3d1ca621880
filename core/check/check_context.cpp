#include "core/check/check_context.h"

#include "core/level/agent_grid.h"
#include "core/level/entries.h"

namespace navkiln {

const Marker& CheckContext::marker(const std::string& name) {
    if (markers_.empty()) {
        for (const Marker& each : level().markers) {
            markers_.emplace(each.name, &each);
        }
    }
    const auto found = markers_.find(name);
    return found != markers_.end() ? *found->second : entryNamed(level().markers, "marker", name);
}

bool CheckContext::isChecked(const Marker& marker) {
    if (marker.reach != MarkerReach::None) {
        return true;
    }
    if (!usedMarkers_) {
        usedMarkers_ = markersInUse(level());
    }
    return usedMarkers_->contains(marker.name);
}

std::size_t CheckContext::mostExplanations() const {
    constexpr std::size_t cellsToSearch = std::size_t{1} << 22;
    return std::clamp<std::size_t>(cellsToSearch / level().grid.cellCount(), 4, 256);
}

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
