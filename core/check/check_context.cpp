#include "core/check/check_context.h"

#include "core/search/analyses/reach.h"

namespace navkiln {

std::shared_ptr<const CostGrid> CheckContext::grid(const AgentProfile& profile) {
    if (const auto kept = grids_.find(profile); kept != grids_.end()) {
        return kept->second;
    }
    stop().throwIfRequested();
    constexpr std::size_t mostCellsKept = std::size_t{1} << 28;
    if (grids_.size() * level_.grid.cellCount() >= mostCellsKept) {
        grids_.clear();
    }
    return grids_[profile] = std::make_shared<const CostGrid>(profile.grid(level_));
}

bool CheckContext::reaches(const AgentProfile& profile, Cell from, Cell to) {
    if (!floodServes(profile, from)) {
        flood_ = Flood{profile, from, reachableFrom(*grid(profile), std::array{from}, stop())};
    }
    return flood_->reached[level_.grid.offsetOf(to)] != 0;
}

bool CheckContext::floodServes(const AgentProfile& profile, Cell from) const {
    if (!flood_ || flood_->profile != profile) {
        return false;
    }
    // Where every move can be taken back, all the cells of a flood reach the same ones.
    return flood_->start == from ||
           (flood_->reached[level_.grid.offsetOf(from)] != 0 && std::ranges::all_of(level_.links, &Link::twoWay));
}

const SafeScale& CheckContext::safeScale(const Agent& agent, Heuristic heuristic) {
    const std::pair key(&agent, heuristic);
    if (!safeScales_.contains(key)) {
        safeScales_.emplace(key, largestSafeScale(*grid(agent), heuristic));
    }
    return safeScales_.at(key);
}

double CheckContext::commonSafeScale(Heuristic heuristic) {
    double scale = blockedCost;
    for (const Agent& agent : level_.agents) {
        scale = std::min(scale, safeScale(agent, heuristic).scale);
    }
    return scale;
}

} // namespace navkiln
