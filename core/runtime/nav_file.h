#pragma once

#include "core/grid/area.h"
#include "core/grid/cost_grid.h"
#include "core/grid/heuristic.h"
#include "core/runtime/include/navkiln/runtime.h"
#include "core/search/hierarchy/hierarchy.h"
#include "core/search/joined/joined_grids.h"
#include "core/search/mesh/nav_mesh.h"
#include "core/search/prepared/preprocessing.h"

#include <map>
#include <memory>

namespace navkiln::nav {

// A .nav file, checked and in place. Every string is followed by a zero byte.

struct Named {
    std::string_view name;
};

struct Agent {
    std::string_view name;
    int size = 1;
    std::vector<double> terrainCosts;
    bool ignoresFences = false;
    std::shared_ptr<const CostGrid> grid; ///< With every door open, as are the regions.
    std::span<const std::uint32_t> regionOf;
    std::size_t regionCount = 0;
    bool usesCache = false;      ///< The file's padded arrays serve as they are.
    Preprocessing preprocessing; ///< For exact queries.
    std::shared_ptr<const Hierarchy> hierarchy;
    std::shared_ptr<const NavMesh> mesh;
};

struct Marker {
    std::string_view name;
    Cell at;
    std::uint32_t kind = 0;
    std::string_view key;
    Cell size{1, 1};
    std::uint32_t reach = 0;
    std::string_view className = ""; // NOLINT(readability-redundant-string-init): it must point to a zero.
    std::string_view layer = "";     // NOLINT(readability-redundant-string-init)

    Area area() const { return {{at.x, at.y, at.x + size.x, at.y + size.y}, reach == NAVKILN_REACH_BESIDE}; }
};

struct Door {
    std::string_view name;
    std::vector<Cell> cells;
};

struct Portal {
    std::string_view name;
    std::vector<navkiln_cell> cells;
    std::string_view toLevel;
    std::string_view toMarker;
    Cell toCell;
    double cost = 1;
    std::uint32_t kind = 0;
    std::string_view key;
};

/// Of a level that was exported as part of a world.
struct Membership {
    std::string_view name;
    std::optional<LayoutPosition> position; ///< Absent unless its edges are joined.
    std::vector<RimBar> rimBars;
};

/// What a field or a route was baked from.
struct Recipe {
    std::size_t agent = 0;
    std::vector<Cell> cells; ///< A field's goals, sorted, or a route's stops.
    std::vector<std::uint32_t> closedDoors;
};

struct Field {
    std::string_view name;
    Recipe recipe;
    std::span<const std::uint8_t> arrows;
    std::span<const float> costs;
    std::map<Cell, Cell> links;
};

struct Route {
    std::string_view name;
    Recipe recipe;
    double cost = 0;
    std::vector<Cell> cells;
    std::vector<std::uint32_t> waypoints; ///< Empty unless it is smooth.
};

struct File {
    /// The bytes must be aligned, and outlive this. Throws runtime::Failure.
    explicit File(std::span<const std::uint8_t> bytes);

    /// With no cells of its own.
    Ground groundOf(const Agent& agent) const;

    std::string_view name;
    GridShape shape;
    SearchSettings search;
    std::vector<Named> terrains;
    std::span<const std::uint8_t> terrain;
    std::span<const std::uint8_t> fences; ///< As Ground has them.
    std::vector<bool> ignoresFences;      ///< By agent.
    std::vector<Named> links;
    std::shared_ptr<const LinkTable> linkTable;
    std::vector<Agent> agents;
    std::vector<Marker> markers;
    std::vector<Door> doors;
    std::vector<Portal> portals;
    std::vector<Named> objectLayers;
    std::vector<Named> tileLayers;
    std::optional<Membership> membership;
    std::vector<Field> fields;
    std::vector<Route> routes;
    std::map<std::tuple<std::uint32_t, std::string_view, std::string_view>, std::string_view> properties;
};

} // namespace navkiln::nav
