#include "core/search/hierarchy/hierarchy.h"

#include "core/base/large_array.h"
#include "core/search/hierarchy/cluster_costs.h"
#include "core/search/hierarchy/waypoints.h"

namespace navkiln {

Cluster::Cluster(const CostGrid& grid, CellRect box, std::vector<Cell> cells, std::vector<float> costsBetween)
    : waypoints(std::move(cells)), costs(std::move(costsBetween)), firstExits{0} {
    for (const Cell from : waypoints) {
        grid.forEachOut(grid.layout().indexOf(from), [&](const Arc& arc) {
            if (const Cell to = from + arc.offset;
                arc.isLink() || (!box.contains(to) && grid.needsStep(from, arc.direction))) {
                exits.push_back({to, static_cast<float>(arc.cost), arc.isLink()});
            }
        });
        firstExits.push_back(static_cast<std::uint32_t>(exits.size()));
    }
    exits.shrink_to_fit();
    for (int y = box.top; y < box.bottom; ++y) {
        const std::span classes(grid.classes() + grid.layout().indexOf({box.left, y}),
                                static_cast<std::size_t>(box.width()));
        cheapestCost = std::min(cheapestCost, grid.classCosts()[std::ranges::min(classes)]);
    }
}

Hierarchy::Hierarchy(const CostGrid& grid, std::vector<std::shared_ptr<const Cluster>> clusters)
    : grid_(grid), tiling_(grid.shape()), clusters_(std::move(clusters)) {
    for (const auto& part : clusters_) {
        mostWaypoints_ = std::max(mostWaypoints_, part->waypoints.size());
    }
}

Hierarchy::Hierarchy(const CostGrid& grid, StopToken stop) : grid_(grid), tiling_(grid.shape()) {
    update(grid, GridChange::everything(), stop);
}

Hierarchy::Hierarchy(const CostGrid& grid, const Hierarchy& old, StopToken stop) : Hierarchy(old) {
    update(grid, GridChange(old.grid_, grid), stop);
}

void Hierarchy::update(const CostGrid& grid, const GridChange& change, StopToken stop) {
    grid_ = grid;
    tiling_ = Tiling(grid.shape());
    clusters_.resize(tiling_.count());
    rebuilt_ = tiling_.touchedBy(change, grid.layout());
    for (const int number : rebuilt_) {
        stop.throwIfRequested();
        const CellRect box = tiling_.boxOf(number);
        const std::vector<Cell> waypoints = chooseWaypoints(grid_, tiling_, number);
        clusters_[number] = std::make_shared<Cluster>(grid_, box, waypoints, costsWithin(grid_, box, waypoints));
        mostWaypoints_ = std::max(mostWaypoints_, waypoints.size());
    }
}

std::size_t Hierarchy::waypointCount() const {
    std::size_t count = 0;
    for (const auto& part : clusters_) {
        count += part->waypoints.size();
    }
    return count;
}

std::size_t Hierarchy::bytes() const {
    std::size_t total = bytesOf(clusters_) + bytesOf(rebuilt_);
    for (const auto& part : clusters_) {
        total += sizeof(Cluster) + bytesOf(part->waypoints) + bytesOf(part->costs) + bytesOf(part->exits) +
                 bytesOf(part->firstExits);
    }
    return total;
}

} // namespace navkiln
