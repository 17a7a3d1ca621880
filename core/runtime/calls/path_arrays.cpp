#include "core/runtime/calls/path_arrays.h"

#include "core/runtime/calls/arguments.h"

#include <numeric>

namespace navkiln::runtime {

void PathArrays::fill(const Placement& placement, std::span<const Cell> walk, bool keepsWaypoints) {
    cells.resize(walk.size());
    std::ranges::transform(walk, cells.begin(), toC);
    if (!keepsWaypoints) {
        waypoints.resize(walk.size());
        std::iota(waypoints.begin(), waypoints.end(), 0);
    }
    points.resize(waypoints.size());
    std::ranges::transform(waypoints, points.begin(),
                           [&](std::uint32_t index) { return placement.centre(walk[index]); });
}

void PathArrays::fillTaut(const Placement& placement, const Path& path) {
    waypoints = path.pointCells;
    fill(placement, path.cells, true);
    std::ranges::transform(path.points, points.begin(), [&](Point point) { return placement.toWorld(point); });
}

navkiln_path PathArrays::view(double cost, std::size_t expanded) const {
    return {0, cost, cells.data(), cells.size(), points.data(), waypoints.data(), points.size(), expanded};
}

} // namespace navkiln::runtime
