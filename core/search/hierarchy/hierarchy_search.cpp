#include "core/search/hierarchy/hierarchy_search.h"

#include "core/search/analyses/admissibility.h"

namespace navkiln {
namespace {

constexpr int clustersAcrossLeg = 3;
/// In cells. A leg's work grows with the square of its length.
constexpr int longestLeg = 48;
constexpr int longestOverlap = 12;

int bitsForPlace(const Hierarchy& hierarchy) {
    std::size_t most = 1;
    for (int number = 0; number < hierarchy.tiling().count(); ++number) {
        most = std::max(most, hierarchy.cluster(number).waypoints.size());
    }
    return static_cast<int>(std::bit_width(most - 1));
}

} // namespace

HierarchySearch::HierarchySearch(const Hierarchy& hierarchy)
    : hierarchy_(hierarchy), tiling_(hierarchy.tiling()),
      estimate_(hierarchy.grid().shape(), scaleInUse(hierarchy.grid(), {})), placeBits_(bitsForPlace(hierarchy)),
      startNode_(tiling_.count() << placeBits_), goalNode_(startNode_ + 1), network_(goalNode_ + 1),
      arrivals_(goalNode_ + 1), window_(hierarchy.grid(), (clustersAcrossLeg + 1) * tiling_.side()) {}

Cell HierarchySearch::cellOf(Node node) const {
    if (node >= startNode_) {
        return node == startNode_ ? start_ : goal_;
    }
    return hierarchy_.cluster(node >> placeBits_).waypoints[node & ((1 << placeBits_) - 1)];
}

template <typename Offer>
void HierarchySearch::expand(Node node, std::size_t& expanded, Offer offer) {
    const int number = node == startNode_ ? tiling_.clusterOf(start_) : node >> placeBits_;
    const Cluster& cluster = hierarchy_.cluster(number);
    const Node first = number << placeBits_;
    if (node == startNode_) {
        expanded += window_.spread(tiling_.boxOf(number), start_, WindowSearch::Way::Outwards);
        offer(goalNode_, goal_, window_.costAt(goal_), Arrival::Within);
        for (Node next = first; const Cell waypoint : cluster.waypoints) {
            offer(next++, waypoint, window_.costAt(waypoint), Arrival::Within);
        }
        expanded += window_.spread(tiling_.boxAround(goal_), goal_, WindowSearch::Way::Inwards);
        return;
    }
    for (const Cluster::Exit& exit : cluster.exitsFrom(node - first)) {
        const int beyond = tiling_.clusterOf(exit.to);
        if (const auto place = hierarchy_.cluster(beyond).placeOf(exit.to)) {
            offer((beyond << placeBits_) + *place, exit.to, exit.cost, exit.isLink ? Arrival::Link : Arrival::Step);
        }
    }
    // Whatever led here from within the cluster led to the rest of it too, and no more expensive.
    if (arrivals_[node] != Arrival::Within) {
        offer(goalNode_, goal_, window_.costAt(cluster.waypoints[node - first]), Arrival::Within);
        for (Node next = first; const float cost : cluster.costsFrom(node - first)) {
            offer(next, cluster.waypoints[next - first], cost, Arrival::Within);
            ++next;
        }
    }
}

bool HierarchySearch::plan(Path& path, StopToken stop, SearchTrace* trace) {
    path.clear();
    // Far apart, a little weight spares much of the network, and the detours that it allows are small beside the path.
    const CellRect span = CellRect::spanning(start_, goal_);
    const double weight = std::max(span.width(), span.height()) > 512 ? 1.1 : 1;
    network_.begin(startNode_);
    if (trace != nullptr) {
        trace->open(start_, start_, 0);
    }
    for (auto node = network_.closeNext(); node; node = network_.closeNext()) {
        stop.throwIfRequested();
        ++path.expanded;
        if (trace != nullptr) {
            trace->close(cellOf(*node));
        }
        if (*node == goalNode_) {
            network_.traceTo(goalNode_, way_);
            plan_.resize(way_.size());
            std::ranges::transform(way_, plan_.begin(), [&](Node passed) {
                return Stop{cellOf(passed), arrivals_[passed] == Arrival::Link};
            });
            return true;
        }
        const double here = network_.costOf(*node);
        expand(*node, path.expanded, [&](Node next, Cell cell, double cost, Arrival arrival) {
            if (network_.improves(next, here + cost) && cost != blockedCost) {
                network_.open(next, *node, here + cost, weight * estimate_(cell, goal_));
                arrivals_[next] = arrival;
                if (trace != nullptr) {
                    trace->open(cell, cellOf(*node), here + cost);
                }
            }
        });
    }
    return false;
}

HierarchySearch::Leg HierarchySearch::legFrom(std::size_t first, CellRect clusters) const {
    Leg leg{first, clusters.united(tiling_.boxAround(plan_[first].cell))};
    while (leg.last + 1 < plan_.size() && !plan_[leg.last + 1].isByLink) {
        const CellRect wider = leg.clusters.united(tiling_.boxAround(plan_[leg.last + 1].cell));
        const CellRect span = CellRect::spanning(plan_[first].cell, plan_[leg.last + 1].cell);
        const bool isLongEnough = leg.last > first && std::max(span.width(), span.height()) > longestLeg &&
                                  tiling_.clusterOf(plan_[leg.last].cell) != tiling_.clusterOf(plan_[first].cell);
        if (isLongEnough || std::max(wider.width(), wider.height()) > clustersAcrossLeg * tiling_.side()) {
            break;
        }
        leg = {leg.last + 1, wider};
    }
    return leg;
}

bool HierarchySearch::refine(Path& path, StopToken stop) {
    const int margin = std::min(tiling_.side() / 2, longestOverlap);
    path.cells.assign(1, start_);
    CellRect undone;
    for (std::size_t place = 0; place < plan_.size();) {
        stop.throwIfRequested();
        const Leg leg = legFrom(place, undone);
        double scale = blockedCost;
        tiling_.forEachIn(leg.clusters,
                          [&](int number) { scale = std::min(scale, hierarchy_.cluster(number).cheapestCost); });
        const Cell end = plan_[leg.last].cell;
        path.expanded += window_.aim(leg.clusters.grown(margin), path.cells.back(), end, scale);
        if (window_.costAt(end) == blockedCost) {
            return false; // Only a stored hierarchy with false costs can do this.
        }
        const std::size_t settled = path.cells.size();
        window_.appendWalkTo(end, path.cells);
        undone = {};
        place = leg.last + 1;
        if (place < plan_.size() && plan_[place].isByLink) {
            path.cells.push_back(plan_[place].cell);
        } else if (place < plan_.size()) {
            // The leg's end bends towards its waypoint, so the next leg does that part again.
            for (int left = margin; left > 0 && path.cells.size() > settled; --left) {
                path.cells.pop_back();
                undone = undone.united(tiling_.boxAround(path.cells.back()));
            }
            place = leg.last;
        }
    }
    return true;
}

void HierarchySearch::findPath(Cell start, Cell goal, Path& path, StopToken stop, SearchTrace* trace) {
    start_ = start;
    goal_ = goal;
    path.found = plan(path, stop, trace) && refine(path, stop);
    path.cells.resize(path.found ? path.cells.size() : 0);
    path.cost = hierarchy_.grid().costAlong(path.cells);
}

void HierarchySearch::findStops(Cell start, Cell goal, Path& path) {
    start_ = start;
    goal_ = goal;
    path.found = plan(path, {}, nullptr);
    if (path.found) {
        path.cost = network_.costOf(goalNode_);
        path.cells.push_back(start);
        for (std::size_t place = 0; place + 1 < plan_.size();) {
            place = std::max(legFrom(place, {}).last, place + 1);
            path.cells.push_back(plan_[place].cell);
        }
        path.cells.erase(std::unique(path.cells.begin(), path.cells.end()), path.cells.end());
    }
}

} // namespace navkiln
