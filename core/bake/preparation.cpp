#include "core/bake/preparation.h"

#include "core/level/agent_grid.h"
#include "core/parallel/parallel.h"
#include "core/search/mesh/mesh_search.h"

namespace navkiln {

Preparations neededFor(Algorithm algorithm) {
    return algorithm == Algorithm::Hierarchy ? Preparations{Preparation::Hierarchy}
           : algorithm == Algorithm::NavMesh ? Preparations{Preparation::NavMesh}
                                             : Preparations{};
}

NavMesh levelMesh(const Level& level, std::string_view agent, const CostGrid& grid, StopToken stop) {
    const std::vector<std::uint8_t> terrain = level.cells.flattened();
    return NavMesh(grid, MeshSeams(terrain, level.doors, agentNamed(level, agent).size), stop);
}

Prepared::Prepared(const Level& level, std::string_view agent, const CostGrid& grid, const Preparations& wanted,
                   StopToken stop, const Prepared* earlier) {
    if (wanted.contains(Preparation::NavMesh)) {
        mesh_ = levelMesh(level, agent, grid, stop);
    }
    if (wanted.contains(Preparation::Hierarchy) || (mesh_ && meshNeedsGuide(grid.shape().bounds()))) {
        hierarchy_ = earlier != nullptr && earlier->hierarchy_ ? Hierarchy(grid, *earlier->hierarchy_, stop)
                                                               : Hierarchy(grid, stop);
    }
    if (wanted.contains(Preparation::Exact)) {
        exact_.emplace(grid, [](std::size_t count, const auto& work) { parallelFor(count, coreCount(), work); }, stop);
    }
}

Preprocessing Prepared::preprocessing() const {
    Preprocessing preprocessing = exact_ ? exact_->preprocessing() : Preprocessing();
    preprocessing.hierarchy = hierarchy_ ? &*hierarchy_ : nullptr;
    preprocessing.mesh = mesh_ ? &*mesh_ : nullptr;
    return preprocessing;
}

} // namespace navkiln
