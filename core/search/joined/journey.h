#pragma once

#include "core/search/joined/joined_grids.h"
#include "core/search/kernels/best_first_search.h"

namespace navkiln {

/// The part of a journey that lies on one level.
struct Leg {
    int level = 0;
    std::vector<Cell> cells; ///< Both ends included.
    double cost = 0;         ///< With that of the move on to the next leg.
    int portal = -1;         ///< That it ends by; -1 at a joined edge, and on the last leg.
};

/// A path across levels.
struct Journey {
    std::vector<Leg> legs; ///< None when there is no path.
    double cost = blockedCost;
    std::size_t expanded = 0;

    bool found() const { return !legs.empty(); }
};

/// `costOf` gives the cost from the first node to any of the others.
std::vector<Leg> legsOf(const JoinedGrids& grids, std::span<const NodeId> nodes,
                        const std::function<double(NodeId)>& costOf = {});

/// Finds cheapest journeys, and reuses its memory between them. The grids must outlive it.
class JourneyFinder {
public:
    explicit JourneyFinder(const JoinedGrids& grids) : grids_(grids), search_(grids.nodeCount()) {}

    /// To the cheapest of some cells of one level. Throws Stopped.
    Journey find(LevelCell start, int level, std::span<const Cell> goals, StopToken stop = {});

private:
    const JoinedGrids& grids_;
    BestFirstSearch<ExactHeap> search_;
};

} // namespace navkiln
