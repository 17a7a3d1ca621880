#pragma once

#include "core/grid/area.h"
#include "core/grid/cost_grid.h"
#include "core/grid/heuristic.h"
#include "core/runtime/include/navkiln/runtime.h"
#include "core/search/hierarchy/hierarchy.h"
#include "core/search/joined/joined_grids.h"
#include "core/search/mesh/nav_mesh.h"
#include "core/search/prepared/preprocessing.h"

#include <deque>
#include <map>
#include <memory>
#include <tuple>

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
    LargeArray<std::uint32_t> ownRegions; ///< What `regionOf` views, in a level that was made in code.
    bool usesCache = false;               ///< The file's padded arrays serve as they are.
    Preprocessing preprocessing;          ///< For exact queries.
    std::shared_ptr<const Hierarchy> hierarchy;
    std::shared_ptr<const NavMesh> mesh;
    bool needsNewMesh = false; ///< The file's polygons cross tiles, as those of an older export may.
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

struct Link {
    std::string_view name;
    LinkSpec spec;
};

struct Door {
    std::string_view name;
    std::vector<Cell> cells;
    std::vector<navkiln_cell> cellsInC;
};

struct Tileset {
    std::string_view name;
    navkiln_tileset sheet{};
};

struct TileLayer {
    std::string_view name;
    navkiln_tile_layer art{}; ///< It has no tiles in a file from before they were exported.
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

/// Whether two costs are the same, as far as a file's floats can tell.
inline bool areAlike(double a, double b) {
    return a == b || std::abs(a - b) <= 2e-6 * std::min(a, b);
}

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
    /// False, with the failure recorded, unless the bytes are a sound file. They must be aligned, and outlive this.
    bool read(std::span<const std::uint8_t> bytes);
    /// The same for a game's arrays, which are copied.
    bool make(const navkiln_map& map);

    /// With every door open.
    GroundView groundOf(const Agent& agent) const;

    std::string_view name = ""; // NOLINT(readability-redundant-string-init): it must point to a zero.
    GridShape shape;
    SearchSettings search;
    std::vector<Named> terrains;
    std::span<const std::uint8_t> terrain;
    std::span<const std::uint8_t> fences; ///< As Ground has them.
    std::vector<bool> ignoresFences;      ///< By agent.
    std::vector<Link> links;
    std::shared_ptr<const LinkTable> linkTable;
    std::vector<Agent> agents;
    std::vector<Marker> markers;
    std::vector<Door> doors;
    std::vector<Portal> portals;
    std::vector<Named> objectLayers;
    std::vector<TileLayer> tileLayers;
    std::vector<Tileset> tilesets;
    std::optional<Membership> membership;
    std::vector<Field> fields;
    std::vector<Route> routes;
    std::map<std::tuple<std::uint32_t, std::string_view, std::string_view>, std::string_view> properties;

    // What the views above point into, unless that is the game's.
    Block<std::uint8_t> ownBytes;
    std::deque<std::string> ownNames;
};

} // namespace navkiln::nav
