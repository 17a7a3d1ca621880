#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"
#include "core/grid/grid_change.h"
#include "core/search/kernels/tiling.h"

#include <optional>

namespace navkiln {

/// One cluster's part of the coarse network.
struct Cluster {
    /// A step into another cluster, or a link. It counts only if it ends on a waypoint.
    struct Exit {
        Cell to;
        float cost = 0;
        bool isLink = false;

        friend bool operator==(const Exit&, const Exit&) = default;
    };

    /// `cells` are sorted, and the agent can stand on them.
    Cluster(const CostGrid& grid, CellRect box, std::vector<Cell> cells, std::vector<float> costsBetween);

    std::optional<int> indexOf(Cell cell) const {
        const auto found = std::ranges::lower_bound(waypoints, cell);
        return found != waypoints.end() && *found == cell ? std::optional(static_cast<int>(found - waypoints.begin()))
                                                          : std::nullopt;
    }
    std::span<const float> costsFrom(std::size_t index) const {
        return std::span(costs).subspan(index * waypoints.size(), waypoints.size());
    }
    std::span<const Exit> exitsFrom(std::size_t index) const {
        return std::span(exits).subspan(firstExits[index], firstExits[index + 1] - firstExits[index]);
    }

    std::vector<Cell> waypoints;
    std::vector<float> costs; ///< As costsWithin() gives them.
    std::vector<Exit> exits;
    std::vector<std::uint32_t> firstExits;
    double cheapestCost = blockedCost; ///< Of its cells.
};

/// A coarse network of waypoints on the borders of clusters, after HPA*. Threads can share one.
class Hierarchy {
public:
    /// Throws Stopped.
    explicit Hierarchy(const CostGrid& grid, StopToken stop = {});
    /// The same, but it shares the clusters of `old` that the difference between their grids does not touch.
    Hierarchy(const CostGrid& grid, const Hierarchy& old, StopToken stop = {});
    /// From clusters that were stored, one for each of the grid's Tiling.
    Hierarchy(const CostGrid& grid, std::vector<std::shared_ptr<const Cluster>> clusters);

    /// Rebuilds the clusters that a change touches. Throws Stopped, which leaves it unfit for use.
    void update(const CostGrid& grid, const GridChange& change, StopToken stop = {});

    const CostGrid& grid() const { return grid_; }
    const Tiling& tiling() const { return tiling_; }
    const Cluster& cluster(int number) const { return *clusters_[number]; }
    /// No cluster has more.
    std::size_t mostWaypoints() const { return mostWaypoints_; }
    /// The clusters that were made for this one or by its last update, and not shared or stored.
    std::span<const int> rebuilt() const { return rebuilt_; }

    std::size_t waypointCount() const;
    std::size_t bytes() const;

private:
    CostGrid grid_;
    Tiling tiling_;
    std::vector<std::shared_ptr<const Cluster>> clusters_;
    std::vector<int> rebuilt_;
    std::size_t mostWaypoints_ = 1;
};

} // namespace navkiln
