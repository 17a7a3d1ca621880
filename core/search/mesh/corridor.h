#pragma once

#include "core/search/mesh/nav_mesh.h"

namespace navkiln {

/// The polygons that a search may enter: those near a walk.
class Corridor {
public:
    /// With an empty walk it holds every polygon.
    void follow(const NavMesh& mesh, std::span<const Cell> walk);

    bool holds(NavMesh::Polygon polygon) const { return members_.empty() || isMember_[polygon] != 0; }

private:
    void add(NavMesh::Polygon polygon);

    std::vector<NavMesh::Polygon> members_;
    LargeArray<std::uint8_t> isMember_;
};

} // namespace navkiln
