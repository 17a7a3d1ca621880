#include "core/search/joined/journey.h"

namespace navkiln {

std::vector<Leg> legsOf(const JoinedGrids& grids, std::span<const NodeId> nodes,
                        const std::function<double(NodeId)>& costOf) {
    std::vector<Leg> legs;
    double legStart = 0;
    for (const NodeId node : nodes) {
        const JoinedGrids::Gate* gate = grids.gateAt(node);
        const double cost = costOf ? costOf(node) : 0;
        if (!legs.empty()) {
            legs.back().cost = cost - legStart;
        }
        if (gate == nullptr || gate->isForced) {
            const LevelCell place = grids.placeOf(node);
            if (legs.empty() || legs.back().level != place.level || legs.back().portal >= 0) {
                legs.push_back({place.level});
                legStart = cost;
            }
            legs.back().cells.push_back(place.cell);
        }
        if (gate != nullptr) {
            legs.back().portal = gate->portal;
        }
    }
    return legs;
}

Journey JourneyFinder::find(LevelCell start, int level, std::span<const Cell> goals, StopToken stop) {
    std::vector<NodeId> ends;
    for (const Cell goal : goals) {
        if (grids_.canStand({level, goal})) {
            ends.push_back(grids_.nodeOf({level, goal}));
        }
    }
    std::ranges::sort(ends);
    Journey journey;
    if (ends.empty() || !grids_.canStand(start)) {
        return journey;
    }
    search_.begin({0, 0, 0, grids_.nodeOf(start)});
    const std::optional<NodeId> end = search_.run(stop, [&](NodeId node, double here) {
        journey.expanded += grids_.gateAt(node) == nullptr ? 1 : 0;
        grids_.forEachMove(
            node, [](NodeId) { return true; },
            [&](NodeId to, double cost, bool /*isTwoWayStep*/) {
                if (search_.improves(to, here + cost)) {
                    search_.open({here + cost, 0, 0, to}, node, here + cost);
                }
            });
        return std::ranges::binary_search(ends, node);
    });
    if (end) {
        std::vector<NodeId> nodes;
        search_.traceTo(*end, nodes);
        journey.legs = legsOf(grids_, nodes, [this](NodeId node) { return search_.costOf(node); });
        journey.cost = search_.costOf(*end);
    }
    return journey;
}

} // namespace navkiln
