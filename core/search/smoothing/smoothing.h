#pragma once

#include "core/search/queries/path.h"

namespace navkiln {

/// Sets `waypoints` to the indices of the cells of a path that a straightened walk still goes through: both ends, both
/// ends of each link, and the corners that it cannot cut without touching a wall or raising the integral of cost.
void smoothWalk(const CostGrid& grid, const Path& path, std::vector<std::uint32_t>& waypoints);

/// The same, but a straight line may not cross a cell for which `isAvoided` holds. Single steps of the path may.
void smoothWalk(const CostGrid& grid, const Path& path, const std::function<bool(Cell)>& isAvoided,
                std::vector<std::uint32_t>& waypoints);

/// The centres of a walk's waypoints.
std::vector<Point> waypointCentres(Topology topology, std::span<const Cell> walk,
                                   std::span<const std::uint32_t> waypoints);

/// The integral of cost along the straightened walk, with each link at its own cost.
double smoothedCost(const CostGrid& grid, const Path& path, std::span<const std::uint32_t> waypoints);

} // namespace navkiln
