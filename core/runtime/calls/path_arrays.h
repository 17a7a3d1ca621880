#pragma once

#include "core/runtime/calls/placement.h"
#include "core/search/queries/path.h"

namespace navkiln::runtime {

/// The arrays behind a navkiln_path.
struct PathArrays {
    std::vector<navkiln_cell> cells;
    std::vector<navkiln_point> points;
    std::vector<std::uint32_t> waypoints;

    /// Without `keepsWaypoints`, every cell is one.
    void fill(const Placement& placement, std::span<const Cell> walk, bool keepsWaypoints);
    void fillTaut(const Placement& placement, const Path& path);
    navkiln_path view(double cost, std::size_t expanded) const;
};

} // namespace navkiln::runtime
