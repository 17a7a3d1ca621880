#include "core/search/hierarchy/hierarchy_search.h"

namespace navkiln {
namespace {

constexpr int clustersAcrossLeg = 3;
/// In cells. A leg's work grows with the square of its length.
constexpr int longestLeg = 48;
constexpr int longestOverlap = 12;

} // namespace

HierarchySearch::HierarchySearch(const CostGrid& grid)
    : tiling_(grid.shape()), estimate_(grid.shape(), 0), window_(grid, (clustersAcrossLeg + 1) * tiling_.side()) {}

void HierarchySearch::use(const Hierarchy& hierarchy, double scale) {
    hierarchy_ = &hierarchy;
    estimate_ = GridEstimate(hierarchy.grid().shape(), scale);
    if (const auto bits = static_cast<int>(std::bit_width(hierarchy.mostWaypoints() - 1)); bits > indexBits_) {
        const NodeId start = tiling_.count() << bits;
        network_ = BestFirstSearch<CoarseHeap>(start + 2);
        arrivals_.resize(start + 2);
        indexBits_ = bits;
        startNode_ = start;
        goalNode_ = start + 1;
    }
}

Cell HierarchySearch::cellOf(NodeId node) const {
    if (node >= startNode_) {
        return node == startNode_ ? start_ : goal_;
    }
    return hierarchy_->cluster(node >> indexBits_).waypoints[node & ((1 << indexBits_) - 1)];
}

template <typename Offer>
void HierarchySearch::expand(NodeId node, std::size_t& expanded, Offer offer) {
    const int number = node == startNode_ ? tiling_.clusterOf(start_) : node >> indexBits_;
    const Cluster& cluster = hierarchy_->cluster(number);
    const NodeId first = number << indexBits_;
    if (node == startNode_) {
        expanded += window_.spread(tiling_.boxOf(number), start_, Way::Out);
        offer(goalNode_, goal_, window_.costAt(goal_), Arrival::Within);
        for (NodeId next = first; const Cell waypoint : cluster.waypoints) {
            offer(next++, waypoint, window_.costAt(waypoint), Arrival::Within);
        }
        expanded += window_.spread(tiling_.boxAround(goal_), goal_, Way::In);
        return;
    }
    for (const Cluster::Exit& exit : cluster.exitsFrom(node - first)) {
        const int beyond = tiling_.clusterOf(exit.to);
        if (const auto index = hierarchy_->cluster(beyond).indexOf(exit.to)) {
            offer((beyond << indexBits_) + *index, exit.to, exit.cost, exit.isLink ? Arrival::Link : Arrival::Step);
        }
    }
    // Whatever led here from within the cluster led to the rest of it too, at no greater cost.
    if (arrivals_[node] != Arrival::Within) {
        offer(goalNode_, goal_, window_.costAt(cluster.waypoints[node - first]), Arrival::Within);
        for (NodeId next = first; const float cost : cluster.costsFrom(node - first)) {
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
    network_.begin({0, startNode_});
    if (trace != nullptr) {
        trace->open(start_, start_, 0);
    }
    const auto found = network_.run(stop, [&](NodeId node, double here) {
        ++path.expanded;
        if (trace != nullptr) {
            trace->close(cellOf(node));
        }
        if (node == goalNode_) {
            return true;
        }
        expand(node, path.expanded, [&](NodeId next, Cell cell, double cost, Arrival arrival) {
            if (const double g = here + cost; network_.improves(next, g) && cost != blockedCost) {
                network_.open({g + weight * estimate_(cell, goal_), next}, node, g);
                arrivals_[next] = arrival;
                if (trace != nullptr) {
                    trace->open(cell, cellOf(node), g);
                }
            }
        });
        return false;
    });
    if (found) {
        network_.traceTo(goalNode_, way_);
        plan_.resize(way_.size());
        std::ranges::transform(way_, plan_.begin(),
                               [&](NodeId passed) { return Stop{cellOf(passed), arrivals_[passed] == Arrival::Link}; });
    }
    return found.has_value();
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
    for (std::size_t index = 0; index < plan_.size();) {
        stop.throwIfRequested();
        const Leg leg = legFrom(index, undone);
        double scale = blockedCost;
        tiling_.forEachIn(leg.clusters,
                          [&](int number) { scale = std::min(scale, hierarchy_->cluster(number).cheapestCost); });
        const Cell end = plan_[leg.last].cell;
        path.expanded += window_.aim(leg.clusters.grown(margin), path.cells.back(), end, scale);
        if (window_.costAt(end) == blockedCost) {
            return false; // Only a stored hierarchy with false costs can do this.
        }
        const std::size_t settled = path.cells.size();
        window_.appendWalkTo(end, path.cells);
        undone = {};
        index = leg.last + 1;
        if (index < plan_.size() && plan_[index].isByLink) {
            path.cells.push_back(plan_[index].cell);
        } else if (index < plan_.size()) {
            // The leg's end bends towards its waypoint, so the next leg does that part again.
            for (int left = margin; left > 0 && path.cells.size() > settled; --left) {
                path.cells.pop_back();
                undone = undone.united(tiling_.boxAround(path.cells.back()));
            }
            index = leg.last;
        }
    }
    return true;
}

void HierarchySearch::findPath(Cell start, Cell goal, Path& path, StopToken stop, SearchTrace* trace) {
    start_ = start;
    goal_ = goal;
    path.found = plan(path, stop, trace) && refine(path, stop);
    path.cells.resize(path.found ? path.cells.size() : 0);
    path.price(hierarchy_->grid());
}

void HierarchySearch::findStops(Cell start, Cell goal, Path& path) {
    start_ = start;
    goal_ = goal;
    path.found = plan(path, {}, nullptr);
    if (path.found) {
        path.cost = network_.costOf(goalNode_);
        path.cells.push_back(start);
        for (std::size_t index = 0; index + 1 < plan_.size();) {
            index = std::max(legFrom(index, {}).last, index + 1);
            path.cells.push_back(plan_[index].cell);
        }
        path.cells.erase(std::unique(path.cells.begin(), path.cells.end()), path.cells.end());
    }
}

} // namespace navkiln
