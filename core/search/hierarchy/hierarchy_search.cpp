#include "core/search/hierarchy/hierarchy_search.h"

namespace navkiln {
namespace {

constexpr int clustersAcrossLeg = 3;
/// In cells. A leg's work grows with the square of its length.
constexpr int longestLeg = 48;

/// How far a leg may stray from its clusters, and how much of it the next one does again.
int overlapOf(const Tiling& tiling) {
    return std::min(tiling.side() / 2, 12);
}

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
void HierarchySearch::expand(NodeId node, Offer offer) {
    const int number = node == startNode_ ? tiling_.clusterOf(start_) : node >> indexBits_;
    const Cluster& cluster = hierarchy_->cluster(number);
    const NodeId first = number << indexBits_;
    if (node == startNode_) {

        offer(goalNode_, goal_, window_.costAt(goal_), Arrival::Within);
        for (NodeId next = first; const Cell waypoint : cluster.waypoints) {
            offer(next++, waypoint, window_.costAt(waypoint), Arrival::Within);
        }
        window_.beginSpread(tiling_.boxAround(goal_), goal_, Way::In);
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

void HierarchySearch::plan(std::size_t limit, Path& path, StopToken stop) {
    // Far apart, a little weight spares much of the network, and the detours that it allows are small beside the path.
    const CellRect span = CellRect::spanning(start_, goal_);
    const double weight = std::max(span.width(), span.height()) > 512 ? 1.1 : 1;
    const auto last = network_.run(stop, [&](NodeId node, double here) {
        ++path.expanded;
        if (trace_ != nullptr) {
            trace_->close(cellOf(node));
        }
        if (node == goalNode_) {
            return true;
        }
        expand(node, [&](NodeId next, Cell cell, double cost, Arrival arrival) {
            if (const double g = here + cost; network_.improves(next, g) && cost != blockedCost) {
                network_.open({g + weight * estimate_(cell, goal_), next}, node, g);
                arrivals_[next] = arrival;
                if (trace_ != nullptr) {
                    trace_->open(cell, cellOf(node), g);
                }
            }
        });
        // After the start, the costs to the goal must be found first.
        return node == startNode_ || path.expanded == limit;
    });
    stage_ = !last || last == goalNode_ ? Stage::Over : stage_;
    if (last != goalNode_) {
        return;
    }
    network_.traceTo(goalNode_, way_);
    plan_.resize(way_.size());
    std::ranges::transform(way_, plan_.begin(),
                           [&](NodeId passed) { return Stop{cellOf(passed), arrivals_[passed] == Arrival::Link}; });
    path.cells.assign(1, start_);
    detail_ == Detail::Stops ? listStops(path) : beginLeg(0, {}, path);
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

void HierarchySearch::beginLeg(std::size_t first, CellRect undone, const Path& path) {
    const Leg leg = legFrom(first, undone);
    double scale = blockedCost;
    tiling_.forEachIn(leg.clusters,
                      [&](int number) { scale = std::min(scale, hierarchy_->cluster(number).cheapestCost); });
    window_.beginAim(leg.clusters.grown(overlapOf(tiling_)), path.cells.back(), plan_[leg.last].cell, scale);
    legEnd_ = leg.last;
    stage_ = Stage::Refining;
}

void HierarchySearch::endLeg(Path& path) {
    stage_ = Stage::Over;
    if (window_.costAt(plan_[legEnd_].cell) == blockedCost) {
        path.cells.clear(); // Only a stored hierarchy with false costs can do this.
        return;
    }
    const std::size_t settled = path.cells.size();
    window_.appendWalkTo(plan_[legEnd_].cell, path.cells);
    if (const std::size_t next = legEnd_ + 1; next == plan_.size()) {
        path.found = true;
        path.price(hierarchy_->grid());
    } else if (plan_[next].isByLink) {
        path.cells.push_back(plan_[next].cell);
        beginLeg(next, {}, path);
    } else {
        // The leg's end bends towards its waypoint, so the next leg does that part again.
        CellRect undone;
        for (int left = overlapOf(tiling_); left > 0 && path.cells.size() > settled; --left) {
            path.cells.pop_back();
            undone = undone.united(tiling_.boxAround(path.cells.back()));
        }
        beginLeg(legEnd_, undone, path);
    }
}

void HierarchySearch::listStops(Path& path) const {
    path.found = true;
    path.cost = network_.costOf(goalNode_);
    for (std::size_t index = 0; index + 1 < plan_.size();) {
        index = std::max(legFrom(index, {}).last, index + 1);
        path.cells.push_back(plan_[index].cell);
    }
    path.cells.erase(std::unique(path.cells.begin(), path.cells.end()), path.cells.end());
}

void HierarchySearch::begin(Cell start, Cell goal, Detail detail, SearchTrace* trace) {
    start_ = start;
    goal_ = goal;
    detail_ = detail;
    trace_ = trace;
    stage_ = Stage::Planning;
    network_.begin({0, startNode_});
    window_.beginSpread(tiling_.boxAround(start), start, Way::Out);
    if (trace != nullptr) {
        trace->open(start, start, 0);
    }
}

bool HierarchySearch::advance(std::size_t limit, Path& path, StopToken stop) {
    while (stage_ != Stage::Over && window_.advance(path.expanded, limit)) {
        stop.throwIfRequested();
        if (stage_ == Stage::Refining) {
            endLeg(path);
        } else if (path.expanded < limit) {
            plan(limit, path, stop);
        } else {
            break;
        }
    }
    return stage_ == Stage::Over;
}

} // namespace navkiln
