#include "core/search/analyses/reach_map.h"

namespace navkiln {

ReachMap::ReachMap(const CostGrid& grid, std::span<const std::uint32_t> regionOf, std::size_t regionCount)
    : shape_(grid.shape()), regionOf_(regionOf), regionCount_(regionCount) {
    for (const LinkEdge& jump : grid.jumps()) {
        links_.emplace_back(regionOf[shape_.offsetOf(jump.from)], regionOf[shape_.offsetOf(jump.to)]);
    }
    std::ranges::sort(links_);
    links_.erase(std::unique(links_.begin(), links_.end()), links_.end());
}

bool ReachMap::reaches(Cell from, Cell to, Scratch& scratch) const {
    const auto regionAt = [&](Cell cell) {
        return shape_.contains(cell) ? regionOf_[shape_.offsetOf(cell)] : regionCount_;
    };
    const std::size_t start = regionAt(from);
    const std::size_t goal = regionAt(to);
    if (std::max(start, goal) >= regionCount_ || start == goal || links_.empty()) {
        return start == goal && start < regionCount_;
    }
    scratch.isSeen.resize(regionCount_);
    scratch.seen.reserve(links_.size() + 1);
    scratch.seen.assign(1, static_cast<std::uint32_t>(start));
    scratch.isSeen[start] = true;
    for (std::size_t at = 0; at < scratch.seen.size() && !scratch.isSeen[goal]; ++at) {
        for (const Edge& link : std::ranges::equal_range(links_, scratch.seen[at], {}, &Edge::first)) {
            if (!scratch.isSeen[link.second]) {
                scratch.isSeen[link.second] = true;
                scratch.seen.push_back(link.second);
            }
        }
    }
    const bool isReached = scratch.isSeen[goal];
    for (const std::uint32_t region : scratch.seen) {
        scratch.isSeen[region] = false;
    }
    return isReached;
}

} // namespace navkiln
