#include "core/search/mesh/corridor.h"

namespace navkiln {
namespace {

/// How many portals from the walk a polygon may be. A taut line strays that far from one that keeps to eight
/// directions.
constexpr int corridorRings = 2;

} // namespace

void Corridor::add(NavMesh::Polygon polygon) {
    if (isMember_[polygon] == 0) {
        members_.push_back(polygon);
        isMember_[polygon] = 1;
    }
}

void Corridor::follow(const NavMesh& mesh, std::span<const Cell> walk) {
    for (const NavMesh::Polygon polygon : members_) {
        isMember_[polygon] = 0;
    }
    members_.clear();
    isMember_.resize(std::max(isMember_.size(), walk.empty() ? 0 : mesh.boxes().size()));
    CellRect box;
    for (const Cell cell : walk) {
        if (const auto polygon = box.contains(cell) ? std::nullopt : mesh.polygonAt(cell)) {
            box = mesh.boxes()[*polygon];
            add(*polygon);
        }
    }
    std::size_t done = 0;
    for (int ring = 0; ring < corridorRings; ++ring) {
        for (const std::size_t end = members_.size(); done < end; ++done) {
            const NavMesh::Polygon polygon = members_[done];
            for (const std::uint32_t portal : mesh.portalsOf(polygon)) {
                add(mesh.portals()[portal].beyond(polygon));
            }
        }
    }
}

} // namespace navkiln
