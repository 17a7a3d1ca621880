#include "core/runtime/file/nav_file.h"

#include "core/grid/limits.h"
#include "core/runtime/calls/arguments.h"
#include "core/runtime/file/nav_checks.h"
#include "core/runtime/file/nav_cursor.h"
#include "core/search/fields/field_arrows.h"

#include <bit>
#include <utility>

namespace navkiln::nav {
namespace {

using runtime::fail;

void readGrid(Cursor& in, File& file) {
    if (!in.require(file.terrain.empty(), "a twin")) {
        return;
    }
    file.name = in.text();
    const auto side = [&] { return static_cast<int>(in.whole(1, maxGridSide)); };
    file.shape = {in.choice<Topology>(), side(), side(), in.choice<Corners>(), in.real(1, 2)};
    file.search.heuristic = in.choice<Heuristic>();
    in.require(heuristicFits(file.search.heuristic, file.shape.topology), "a heuristic for another grid");
    if (const double scale = in.real(-1, maxScale); scale >= 0) {
        file.search.scale = scale;
    }
    file.search.weight = in.real(0, maxWeight);
    file.terrains.resize(in.whole(1, maxTerrains));
    std::ranges::generate(file.terrains, [&] { return Named{in.text()}; });
    std::vector<LinkSpec> links;
    in.list([&] {
        file.links.push_back({in.text(), in.linkEnds(file.shape)});
        links.push_back(file.links.back().spec);
    });
    file.linkTable = std::make_shared<const LinkTable>(file.shape, links);
    file.terrain = in.array<std::uint8_t>(file.shape.cellCount());
    in.require(highestOf(file.terrain) < file.terrains.size(), "a cell with no terrain");
}

void readFences(Cursor& in, File& file) {
    in.require(file.agents.empty() && file.fences.empty(), "an agent or a twin before it");
    in.list([&] { file.ignoresFences.push_back(in.whole(0, 1) == 1); });
    file.fences = in.array<std::uint8_t>(file.shape.cellCount());
    in.require(highestOf(file.fences) >> sideCount(file.shape.topology) == 0, "a side that its cells lack");
}

void readAgent(Cursor& in, File& file) {
    in.require(file.agents.size() < maxAgents, "too many like it");
    Agent agent{in.text(), static_cast<int>(in.whole(1, maxAgentSize))};
    while (agent.terrainCosts.size() < file.terrains.size()) {
        const double cost = agent.terrainCosts.emplace_back(in.real(minTerrainCost, blockedCost));
        in.require(cost <= maxTerrainCost || cost == blockedCost, "a cost out of range");
    }
    agent.regionCount = in.whole(0, file.shape.cellCount());
    const std::size_t padded = paddedSize(file.shape.width, file.shape.height);
    const auto classes = in.array<std::uint8_t>(padded);
    const auto steps = in.array<std::uint8_t>(padded);
    agent.regionOf = in.array<std::uint32_t>(file.shape.cellCount());
    if (!in.isSound()) {
        return;
    }
    agent.ignoresFences = file.agents.size() < file.ignoresFences.size() && file.ignoresFences[file.agents.size()];
    const GroundView ground = file.groundOf(agent);
    agent.grid = ground.fences.empty() ? CostGrid::viewing(ground, classes, steps) : nullptr;
    if (!agent.grid) {

        agent.grid = std::make_shared<const CostGrid>(ground);
    }
    agent.usesCache = agent.grid->classes() == classes.data() ||
                      std::ranges::equal(classes, std::span(agent.grid->classes(), agent.grid->layout().size()));
    in.require(regionsFit(*agent.grid, agent.regionOf, agent.regionCount), "regions that do not fit its ground");
    file.agents.push_back(std::move(agent));
}

std::vector<Cell> readCells(Cursor& in, const GridShape& shape) {
    std::vector<Cell> cells(in.count());
    std::ranges::generate(cells, [&] { return in.cell(shape); });
    return cells;
}

/// For a section that belongs to the agent before it.
template <void (*Read)(Cursor&, const GridShape&, Agent&)>
void readForAgent(Cursor& in, File& file) {
    if (in.require(!file.agents.empty(), "no agent before it")) {
        Read(in, file.shape, file.agents.back());
    }
}

/// Wrong landmarks can make a path more expensive, but only a wrong jump could lead off the map.
void readPreprocessing(Cursor& in, const GridShape& shape, Agent& agent) {
    if (!agent.usesCache) {
        return; // Exact queries do without.
    }
    const std::size_t padded = paddedSize(shape.width, shape.height);
    const double unit = in.real(0, std::numeric_limits<double>::max());
    const bool hasJumps = in.whole(0, 1) == 1;
    agent.preprocessing = {{unit, in.array<Landmarks::Costs>(padded)}};
    if (hasJumps) {
        agent.preprocessing.jumps = in.array<JumpRow>(padded);
        in.require(std::ranges::equal(agent.preprocessing.jumps, makeJumpTable(*agent.grid)),
                   "jumps that do not fit its ground");
    }
}

void readHierarchy(Cursor& in, const GridShape& shape, Agent& agent) {
    const Tiling tiling(shape);
    in.whole(tiling.side(), tiling.side());
    std::vector<std::shared_ptr<const Cluster>> clusters;
    for (int number = 0; number < tiling.count(); ++number) {
        const CellRect box = tiling.boxOf(number);
        const std::vector<Cell> cells = readCells(in, shape);
        const auto costs = in.array<float>(std::uint64_t{cells.size()} * cells.size());
        in.require(
            std::ranges::adjacent_find(cells, std::greater_equal()) == cells.end() &&
                std::ranges::all_of(cells, [&](Cell cell) { return box.contains(cell) && agent.grid->canStand(cell); }),
            "waypoints that do not fit its ground");
        if (!in.require(std::ranges::all_of(costs, [](float cost) { return cost >= 0; }), "a cost out of range")) {
            return;
        }
        clusters.push_back(std::make_shared<Cluster>(*agent.grid, box, cells, std::vector(costs.begin(), costs.end())));
    }
    agent.hierarchy = std::make_shared<Hierarchy>(*agent.grid, std::move(clusters));
}

void readMesh(Cursor& in, const GridShape& shape, Agent& agent) {
    std::vector<CellRect> boxes(in.count());
    for (CellRect& box : boxes) {
        const Cell corner = in.cell(shape);
        box = CellRect::spanning(corner, in.cell(shape));
    }
    if (!in.require(whyNoMesh(shape).empty() && isExactCover(*agent.grid, boxes),
                    "polygons that do not fit its ground")) {
        return;
    }
    agent.mesh = NavMesh::fitsTiles(shape, boxes) ? std::make_shared<NavMesh>(*agent.grid, boxes) : nullptr;
    agent.needsNewMesh = !agent.mesh;
}

void readMarkers(Cursor& in, File& file) {
    in.list([&] { file.markers.push_back({in.text(), in.cell(file.shape), in.whole(0, INT32_MAX), in.text()}); });
}

void readAreas(Cursor& in, File& file) {
    in.whole(file.markers.size(), file.markers.size());
    for (Marker& marker : file.markers) {
        marker.size = {static_cast<int>(in.whole(1, maxGridSide)), static_cast<int>(in.whole(1, maxGridSide))};
        marker.reach = in.whole(0, INT32_MAX);
    }
}

void readObjects(Cursor& in, File& file) {
    in.list([&] { file.objectLayers.push_back({in.text()}); });
    in.list([&] { file.tileLayers.push_back({in.text()}); });
    in.whole(file.markers.size(), file.markers.size());
    for (Marker& marker : file.markers) {
        marker.className = in.text();
        marker.layer = in.text();
    }
}

void readTiles(Cursor& in, File& file) {
    const auto pixels = [&] { return static_cast<std::int32_t>(in.whole(0, INT32_MAX)); };
    in.list([&] {
        file.tilesets.push_back(
            {in.text(), {0, pixels(), pixels(), pixels(), pixels(), runtime::terminated(in.text())}});
    });
    const auto offset = [&] { return in.real(INT32_MIN, INT32_MAX); };
    file.tileLayers.clear();
    in.list([&] {
        TileLayer& layer = file.tileLayers.emplace_back(TileLayer{in.text()});
        layer.art = {.visible = static_cast<std::int32_t>(in.whole(0, 1)),
                     .offset = {offset(), offset()},
                     .opacity = in.real(0, 1)};
        const auto tiles = in.array<std::uint32_t>(file.shape.cellCount());
        in.require(std::ranges::all_of(tiles, [&](std::uint32_t tile) { return tile >> 24U <= file.tilesets.size(); }),
                   "a tile with no tileset");
        layer.art.tiles = tiles.data();
    });
}

void readDoors(Cursor& in, File& file) {
    in.list([&] {
        Door& door = file.doors.emplace_back(Door{in.text(), readCells(in, file.shape)});
        std::ranges::transform(door.cells, std::back_inserter(door.cellsInC), runtime::toC);
    });
}

/// It may lie off any map.
Cell readFarCell(Cursor& in) {
    constexpr int farthest = 1 << 29;
    const Cell cell{in.read<std::int32_t>(), in.read<std::int32_t>()};
    in.require(CellRect{0, 0, 1, 1}.grown(farthest).contains(cell), "a cell out of range");
    return cell;
}

void readPortals(Cursor& in, File& file) {
    in.list([&] {
        const std::string_view name = in.text();
        std::vector<navkiln_cell> cells;
        for (const Cell cell : readCells(in, file.shape)) {
            cells.push_back({cell.x, cell.y});
        }
        file.portals.push_back({name, std::move(cells), in.text(), in.text(), readFarCell(in),
                                in.real(std::numeric_limits<double>::denorm_min(), maxLinkCost),
                                in.whole(0, NAVKILN_PORTAL_ANYWHERE), in.text()});
    });
}

void readMembership(Cursor& in, File& file) {
    Membership& member = file.membership.emplace(Membership{in.text()});
    const auto plane = static_cast<int>(in.whole(0, INT32_MAX));
    if (const Cell corner = readFarCell(in); plane > 0) {
        member.position = {corner, plane - 1};
    }
    in.list([&] {
        member.rimBars.push_back(
            {in.cell(file.shape), static_cast<int>(in.whole(0, 3)), in.whole(0, 1) == 1 ? Way::In : Way::Out});
    });
    std::ranges::sort(member.rimBars);
}

void readProperties(Cursor& in, File& file) {
    in.list([&] {
        const std::tuple key{in.read<std::uint32_t>(), in.text(), in.text()};
        file.properties[key] = in.text();
    });
}

Recipe readRecipe(Cursor& in, const File& file) {
    Recipe recipe{in.read<std::uint32_t>(), readCells(in, file.shape), std::vector<std::uint32_t>(in.count())};
    in.require(recipe.agent < file.agents.size(), "an unknown agent");
    for (std::uint32_t& door : recipe.closedDoors) {
        door = in.read<std::uint32_t>();
        in.require(door < file.doors.size(), "an unknown door");
    }
    return recipe;
}

void readField(Cursor& in, File& file) {
    Field field{in.text(), readRecipe(in, file)};
    std::ranges::sort(field.recipe.cells);
    in.list([&] {
        const Cell from = in.cell(file.shape);
        field.links[from] = in.cell(file.shape);
    });
    field.arrows = in.array<std::uint8_t>(file.shape.cellCount());
    field.costs = in.array<float>(file.shape.cellCount());
    if (const char* fault = in.isSound() ? faultOf(field, file.shape) : nullptr) {
        in.require(false, fault);
    }
    file.fields.push_back(std::move(field));
}

void readRoute(Cursor& in, File& file) {
    Route route{in.text(), readRecipe(in, file), in.real(0, std::numeric_limits<double>::max()),
                readCells(in, file.shape)};
    in.require(!route.cells.empty(), "no cells");
    route.waypoints.resize(in.count());
    std::ranges::generate(route.waypoints, [&] { return in.whole(0, route.cells.size() - 1); });
    file.routes.push_back(std::move(route));
}

struct SectionKind {
    std::string_view tag;
    void (*read)(Cursor&, File&);
};

constexpr std::array sectionKinds{
    SectionKind{"GRID", readGrid},
    SectionKind{"AGNT", readAgent},
    SectionKind{"MARK", readMarkers},
    SectionKind{"DOOR", readDoors},
    SectionKind{"PROP", readProperties},
    SectionKind{"FELD", readField},
    SectionKind{"ROUT", readRoute},
    SectionKind{"GUID", readForAgent<readPreprocessing>},
    SectionKind{"HIER", readForAgent<readHierarchy>},
    SectionKind{"MESH", readForAgent<readMesh>},
    SectionKind{"FENC", readFences},
    SectionKind{"AREA", readAreas},
    SectionKind{"PORT", readPortals},
    SectionKind{"WRLD", readMembership},
    SectionKind{"OBJS", readObjects},
    SectionKind{"TILE", readTiles},
};

bool readHeader(Cursor& in, std::span<const std::uint8_t> bytes) {
    if (bytes.size() < magic.size() || std::memcmp(bytes.data(), magic.data(), magic.size()) != 0) {
        return fail(NAVKILN_DAMAGED, {"this is not a .nav file; make one with `navkiln export LEVEL -o FILE.nav`"});
    }
    if (std::endian::native != std::endian::little) {
        return fail(NAVKILN_UNSUPPORTED, {"the runtime needs a little-endian processor"});
    }
    in.array<char>(magic.size());
    if (const auto found = in.read<std::uint32_t>(); found != version && in.isSound()) {
        return fail(NAVKILN_UNSUPPORTED, {"the level is in format ", std::to_string(found),
                                          ", but this runtime reads format ", std::to_string(version)});
    }
    const auto sum = in.read<std::uint32_t>();
    if (const auto size = in.read<std::uint64_t>(); size != bytes.size() && in.isSound()) {
        return fail(NAVKILN_DAMAGED, {"the level is damaged: it has ", std::to_string(bytes.size()),
                                      " bytes, and should have ", std::to_string(size)});
    }
    return in.isSound() && (sum == checksum(bytes.subspan(headerBytes)) ||
                            fail(NAVKILN_DAMAGED, {"the level is damaged: its checksum is wrong"}));
}

} // namespace

GroundView File::groundOf(const Agent& agent) const {
    return {shape,
            terrain,
            agent.terrainCosts,
            {},
            linkTable,
            agent.size,
            agent.ignoresFences ? std::span<const std::uint8_t>() : fences};
}

bool File::read(std::span<const std::uint8_t> bytes) {
    Cursor in(bytes, "the file");
    if (!readHeader(in, bytes)) {
        return false;
    }
    while (!in.atEnd()) {
        const auto letters = in.array<char>(4);
        const std::string_view tag(letters.data(), letters.size());
        const auto flags = in.read<std::uint32_t>();
        Cursor section(in.array<std::uint8_t>(in.read<std::uint64_t>()), "the section " + std::string(tag));
        if (!in.require(tag == "GRID" || !terrain.empty(), "a section before GRID")) {
            return false;
        }
        const std::span<const SectionKind> kinds = sectionKinds;
        if (const auto kind = std::ranges::find(kinds, tag, &SectionKind::tag); kind != kinds.end()) {
            kind->read(section, *this);
        } else if ((flags & essential) != 0) {
            return fail(NAVKILN_UNSUPPORTED, {"the level has a section that needs a newer runtime"});
        }
        if (!section.isSound()) {
            return false;
        }
    }
    for (Agent& agent : agents) {
        if (agent.needsNewMesh) {
            agent.mesh = std::make_shared<NavMesh>(*agent.grid, MeshSeams(terrain, doors, agent.size));
        }
    }
    return in.require(!agents.empty(), "no agent");
}

} // namespace navkiln::nav
