#include "core/search/smoothing/smoothing.h"

#include "core/search/smoothing/sight_line.h"

namespace navkiln {
namespace {

class Smoother {
public:
    Smoother(const CostGrid& grid, std::span<const Cell> walk, const std::function<bool(Cell)>* isAvoided = nullptr)
        : grid_(grid), walk_(walk), isAvoided_(isAvoided) {}

    /// Appends the waypoints after `first`, up to `last`. No link lies between them.
    void straighten(std::uint32_t first, std::uint32_t last, std::vector<std::uint32_t>& waypoints) const {
        const std::size_t fixed = waypoints.size();
        for (std::uint32_t at = first; at < last;) {
            at = farthestInSight(at, last);
            // The walk may have bent only because the search for the farthest cell ended early.
            while (waypoints.size() > fixed && canSkip(waypoints.end()[-2], waypoints.back(), at)) {
                waypoints.pop_back();
            }
            waypoints.push_back(at);
        }
    }

    /// From one waypoint to the next. A single step is legal even where the corner rule lets it touch a wall.
    double stretchCost(std::uint32_t from, std::uint32_t to) const {
        return to == from + 1 ? walkedCost(from, to) : straightCost(from, to);
    }

private:
    static bool isNoCostlier(double cost, double other) { return cost <= other * (1 + 1e-9); }

    Point centre(std::uint32_t index) const { return centreOf(grid_.shape().topology, walk_[index]); }
    double straightCost(std::uint32_t from, std::uint32_t to) const {
        return isAvoided_ != nullptr && crossesAny(grid_.shape().topology, centre(from), centre(to), *isAvoided_)
                   ? blockedCost
                   : lineCost(grid_, centre(from), centre(to));
    }

    double walkedCost(std::uint32_t from, std::uint32_t to) const {
        double cost = 0;
        for (std::uint32_t at = from; at < to; ++at) {
            cost += lengthOf(centre(at + 1) - centre(at)) * (grid_.costAt(walk_[at]) + grid_.costAt(walk_[at + 1])) / 2;
        }
        return cost;
    }

    bool canSkip(std::uint32_t from, std::uint32_t via, std::uint32_t to) const {
        return isNoCostlier(straightCost(from, to), stretchCost(from, via) + stretchCost(via, to));
    }

    /// Doubles its reach and then halves the gap, since trying every cell would take quadratic time.
    std::uint32_t farthestInSight(std::uint32_t from, std::uint32_t last) const {
        std::uint32_t good = from + 1;
        std::uint32_t bad = last + 1;
        while (good + 1 < bad) {
            const std::uint32_t tried = bad > last ? std::min(last, 2 * good - from) : (good + bad) / 2;
            (isNoCostlier(straightCost(from, tried), walkedCost(from, tried)) ? good : bad) = tried;
        }
        return good;
    }

    const CostGrid& grid_;
    std::span<const Cell> walk_;
    const std::function<bool(Cell)>* isAvoided_;
};

} // namespace

void smoothWalk(const CostGrid& grid, const Path& path, std::vector<std::uint32_t>& waypoints) {
    smoothWalk(grid, path, {}, waypoints);
}

void smoothWalk(const CostGrid& grid, const Path& path, const std::function<bool(Cell)>& isAvoided,
                std::vector<std::uint32_t>& waypoints) {
    waypoints.assign(path.cells.empty() ? 0 : 1, 0);
    const Smoother smoother(grid, path.cells, isAvoided ? &isAvoided : nullptr);
    for (const LinkUse& use : path.links) {
        smoother.straighten(waypoints.back(), use.arrival - 1, waypoints);
        waypoints.push_back(use.arrival);
    }
    if (!path.cells.empty()) {
        smoother.straighten(waypoints.back(), static_cast<std::uint32_t>(path.cells.size() - 1), waypoints);
    }
}

std::vector<Point> waypointCentres(Topology topology, std::span<const Cell> walk,
                                   std::span<const std::uint32_t> waypoints) {
    std::vector<Point> points;
    points.reserve(waypoints.size());
    for (const std::uint32_t index : waypoints) {
        points.push_back(centreOf(topology, walk[index]));
    }
    return points;
}

double smoothedCost(const CostGrid& grid, const Path& path, std::span<const std::uint32_t> waypoints) {
    double cost = 0;
    for (std::size_t index = 1; index < waypoints.size(); ++index) {
        const std::uint32_t from = waypoints[index - 1];
        const std::uint32_t to = waypoints[index];
        const bool isLink = to == from + 1 && path.linkInto(to) != noLink;
        cost += isLink ? grid.moveBetween(path.cells[from], path.cells[to]).cost
                       : Smoother(grid, path.cells).stretchCost(from, to);
    }
    return cost;
}

} // namespace navkiln
