#pragma once

#include "core/level/level.h"
#include "core/search/hierarchy/hierarchy.h"
#include "core/search/mesh/nav_mesh.h"
#include "core/search/queries/path_finder.h"

#include <set>

namespace navkiln {

/// What can be worked out for an agent before its queries.
enum class Preparation { Exact, Hierarchy, NavMesh };

template <>
struct Spelling<Preparation> {
    static constexpr std::array names{"exact", "hierarchy", "navmesh"};
};

using Preparations = std::set<Preparation>;

/// What the algorithm cannot do without.
Preparations neededFor(Algorithm algorithm);

/// Polygons part at the borders of terrains and doors. `grid` is the agent's. Throws UnfitSearch and Stopped.
NavMesh levelMesh(const Level& level, std::string_view agent, const CostGrid& grid, StopToken stop = {});

/// Makes and owns the preprocessing for one agent's grid.
class Prepared {
public:
    /// It shares what it can with an `earlier` one. Throws UnfitSearch and Stopped.
    Prepared(const Level& level, std::string_view agent, const CostGrid& grid, const Preparations& wanted,
             StopToken stop = {}, const Prepared* earlier = nullptr);

    Preprocessing preprocessing() const;

private:
    std::optional<NavMesh> mesh_;
    std::optional<Hierarchy> hierarchy_;
    std::optional<ExactPreprocessing> exact_;
};

} // namespace navkiln
