#include "core/runtime/nav_file.h"

#include "core/grid/limits.h"
#include "core/runtime/nav_cursor.h"
#include "core/search/fields/field_arrows.h"

#include <bit>
#include <utility>

namespace navkiln::nav {
namespace {

using runtime::Failure;

void readGrid(Cursor& in, File& file) {
    in.require(file.terrain.empty(), "a twin");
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
    for (std::size_t left = in.count(); left > 0; --left) {
        file.links.push_back({in.text()});
        links.push_back({in.cell(file.shape), in.cell(file.shape),
                         in.real(std::numeric_limits<double>::denorm_min(), maxLinkCost), in.whole(0, 1) == 1});
    }
    file.linkTable = std::make_shared<const LinkTable>(file.shape, links);
    file.terrain = in.array<std::uint8_t>(file.shape.cellCount());
    in.require(std::ranges::max(file.terrain) < file.terrains.size(), "a cell with no terrain");
}

void readFences(Cursor& in, File& file) {
    in.require(file.agents.empty() && file.fences.empty(), "an agent or a twin before it");
    for (std::size_t left = in.count(); left > 0; --left) {
        file.ignoresFences.push_back(in.whole(0, 1) == 1);
    }
    file.fences = in.array<std::uint8_t>(file.shape.cellCount());
    in.require(std::ranges::max(file.fences) >> sideCount(file.shape.topology) == 0, "a side that its cells lack");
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
    agent.ignoresFences = file.agents.size() < file.ignoresFences.size() && file.ignoresFences[file.agents.size()];
    Ground ground = file.groundOf(agent);
    agent.grid = ground.fences.empty() ? CostGrid::viewing(ground, classes, steps) : nullptr;
    if (!agent.grid) {
        ground.terrain.assign(file.terrain.begin(), file.terrain.end());
        agent.grid = std::make_shared<const CostGrid>(ground);
    }
    agent.usesCache = agent.grid->classes() == classes.data() ||
                      std::ranges::equal(classes, std::span(agent.grid->classes(), agent.grid->layout().size()));
    bool isWhole = true;
    forEachCell(file.shape, [&](Cell cell, std::size_t offset) {
        isWhole = isWhole && (agent.regionOf[offset] < agent.regionCount) == agent.grid->canStand(cell);
    });
    in.require(isWhole, "regions that do not fit its ground");
    file.agents.push_back(std::move(agent));
}

std::vector<Cell> readCells(Cursor& in, const GridShape& shape) {
    std::vector<Cell> cells(in.count());
    std::ranges::generate(cells, [&] { return in.cell(shape); });
    return cells;
}

Agent& lastAgent(const Cursor& in, File& file) {
    in.require(!file.agents.empty(), "no agent before it");
    return file.agents.back();
}

/// Wrong landmarks can make a path more expensive, but only a wrong jump could lead off the map.
void readPreprocessing(Cursor& in, File& file) {
    Agent& agent = lastAgent(in, file);
    if (!agent.usesCache) {
        return;
    } // Exact queries do without.
    const std::size_t padded = paddedSize(file.shape.width, file.shape.height);
    const double unit = in.real(0, std::numeric_limits<double>::max());
    const bool hasJumps = in.whole(0, 1) == 1;
    agent.preprocessing = {{unit, in.array<Landmarks::Costs>(padded)}};
    if (hasJumps) {
        agent.preprocessing.jumps = in.array<JumpRow>(padded);
        in.require(std::ranges::equal(agent.preprocessing.jumps, makeJumpTable(*agent.grid)),
                   "jumps that do not fit its ground");
    }
}

void readHierarchy(Cursor& in, File& file) {
    Agent& agent = lastAgent(in, file);
    const Tiling tiling(file.shape);
    in.whole(tiling.side(), tiling.side());
    std::vector<std::shared_ptr<const Cluster>> clusters;
    for (int number = 0; number < tiling.count(); ++number) {
        const CellRect box = tiling.boxOf(number);
        const std::vector<Cell> cells = readCells(in, file.shape);
        const auto costs = in.array<float>(std::uint64_t{cells.size()} * cells.size());
        in.require(
            std::ranges::adjacent_find(cells, std::greater_equal()) == cells.end() &&
                std::ranges::all_of(cells, [&](Cell cell) { return box.contains(cell) && agent.grid->canStand(cell); }),
            "waypoints that do not fit its ground");
        in.require(std::ranges::all_of(costs, [](float cost) { return cost >= 0; }), "a cost out of range");
        clusters.push_back(std::make_shared<Cluster>(*agent.grid, box, cells, std::vector(costs.begin(), costs.end())));
    }
    agent.hierarchy = std::make_shared<Hierarchy>(*agent.grid, std::move(clusters));
}

void readMesh(Cursor& in, File& file) {
    Agent& agent = lastAgent(in, file);
    std::vector<CellRect> boxes(in.count());
    for (CellRect& box : boxes) {
        const Cell corner = in.cell(file.shape);
        box = CellRect::spanning(corner, in.cell(file.shape));
    }
    in.require(whyNoMesh(file.shape).empty() && isExactCover(*agent.grid, boxes),
               "polygons that do not fit its ground");
    agent.mesh = std::make_shared<NavMesh>(*agent.grid, std::move(boxes));
}

void readMarkers(Cursor& in, File& file) {
    for (std::size_t left = in.count(); left > 0; --left) {
        file.markers.push_back({in.text(), in.cell(file.shape), in.whole(0, INT32_MAX), in.text()});
    }
}

void readAreas(Cursor& in, File& file) {
    in.whole(file.markers.size(), file.markers.size());
    for (Marker& marker : file.markers) {
        marker.size = {static_cast<int>(in.whole(1, maxGridSide)), static_cast<int>(in.whole(1, maxGridSide))};
        marker.reach = in.whole(0, INT32_MAX);
    }
}

void readObjects(Cursor& in, File& file) {
    for (std::vector<Named>* layers : {&file.objectLayers, &file.tileLayers}) {
        for (std::size_t left = in.count(); left > 0; --left) {
            layers->push_back({in.text()});
        }
    }
    in.whole(file.markers.size(), file.markers.size());
    for (Marker& marker : file.markers) {
        marker.className = in.text();
        marker.layer = in.text();
    }
}

void readDoors(Cursor& in, File& file) {
    for (std::size_t left = in.count(); left > 0; --left) {
        file.doors.push_back({in.text(), readCells(in, file.shape)});
    }
}

/// It may lie off any map.
Cell readFarCell(Cursor& in) {
    constexpr int farthest = 1 << 29;
    const Cell cell{in.read<std::int32_t>(), in.read<std::int32_t>()};
    in.require(CellRect{0, 0, 1, 1}.grown(farthest).contains(cell), "a cell out of range");
    return cell;
}

void readPortals(Cursor& in, File& file) {
    for (std::size_t left = in.count(); left > 0; --left) {
        const std::string_view name = in.text();
        std::vector<navkiln_cell> cells;
        for (const Cell cell : readCells(in, file.shape)) {
            cells.push_back({cell.x, cell.y});
        }
        file.portals.push_back({name, std::move(cells), in.text(), in.text(), readFarCell(in),
                                in.real(std::numeric_limits<double>::denorm_min(), maxLinkCost),
                                in.whole(0, NAVKILN_PORTAL_ANYWHERE), in.text()});
    }
}

void readMembership(Cursor& in, File& file) {
    Membership& member = file.membership.emplace(Membership{in.text()});
    const auto plane = static_cast<int>(in.whole(0, INT32_MAX));
    if (const Cell corner = readFarCell(in); plane > 0) {
        member.position = {corner, plane - 1};
    }
    for (std::size_t left = in.count(); left > 0; --left) {
        member.rimBars.push_back(
            {in.cell(file.shape), static_cast<int>(in.whole(0, 3)), in.whole(0, 1) == 1 ? Way::In : Way::Out});
    }
    std::ranges::sort(member.rimBars);
}

void readProperties(Cursor& in, File& file) {
    for (std::size_t left = in.count(); left > 0; --left) {
        const std::tuple key{in.read<std::uint32_t>(), in.text(), in.text()};
        file.properties[key] = in.text();
    }
}

/// A game that follows the arrows must get to a goal, and not go round for ever.
void requireChainsToEnd(const Cursor& in, const Field& field, const GridShape& shape) {
    enum Mark : std::uint8_t { Unseen, OnChain, Sound };
    std::vector<Mark> marks(shape.cellCount());
    std::vector<std::size_t> chain;
    forEachCell(shape, [&](Cell cell, std::size_t offset) {
        for (chain.clear(); marks[offset] == Unseen && field.arrows[offset] != storedNoArrow;
             offset = shape.offsetOf(cell)) {
            const std::uint8_t arrow = field.arrows[offset];
            in.require(field.costs[offset] >= 0, "a cost out of range");
            if (arrow == goalArrow) {
                marks[offset] = Sound;
                break;
            }
            in.require(std::cmp_less(arrow, directionCount(shape.topology)) ||
                           (arrow == linkArrow && field.links.contains(cell)),
                       "an unknown arrow");
            marks[offset] = OnChain;
            chain.push_back(offset);
            cell = arrow == linkArrow ? field.links.at(cell) : neighbour(shape.topology, cell, arrow);
            in.require(shape.contains(cell), "an arrow off the map");
        }
        in.require(chain.empty() || marks[offset] == Sound, "arrows that lead to no goal");
        std::ranges::for_each(chain, [&](std::size_t sound) { marks[sound] = Sound; });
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
    for (std::size_t left = in.count(); left > 0; --left) {
        const Cell from = in.cell(file.shape);
        field.links[from] = in.cell(file.shape);
    }
    field.arrows = in.array<std::uint8_t>(file.shape.cellCount());
    field.costs = in.array<float>(file.shape.cellCount());
    requireChainsToEnd(in, field, file.shape);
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
    SectionKind{"GRID", readGrid},    SectionKind{"AGNT", readAgent},         SectionKind{"MARK", readMarkers},
    SectionKind{"DOOR", readDoors},   SectionKind{"PROP", readProperties},    SectionKind{"FELD", readField},
    SectionKind{"ROUT", readRoute},   SectionKind{"GUID", readPreprocessing}, SectionKind{"HIER", readHierarchy},
    SectionKind{"MESH", readMesh},    SectionKind{"FENC", readFences},        SectionKind{"AREA", readAreas},
    SectionKind{"PORT", readPortals}, SectionKind{"WRLD", readMembership},    SectionKind{"OBJS", readObjects},
};

void readHeader(Cursor& in, std::span<const std::uint8_t> bytes) {
    if (bytes.size() < magic.size() || std::memcmp(bytes.data(), magic.data(), magic.size()) != 0) {
        throw Failure(NAVKILN_DAMAGED, "this is not a .nav file; make one with `navkiln export LEVEL -o FILE.nav`");
    }
    if (std::endian::native != std::endian::little) {
        throw Failure(NAVKILN_UNSUPPORTED, "the runtime needs a little-endian processor");
    }
    in.array<char>(magic.size());
    if (const auto found = in.read<std::uint32_t>(); found != version) {
        throw Failure(NAVKILN_UNSUPPORTED, "the level is in format " + std::to_string(found) +
                                               ", but this runtime reads format " + std::to_string(version));
    }
    const auto sum = in.read<std::uint32_t>();
    if (const auto size = in.read<std::uint64_t>(); size != bytes.size()) {
        throw Failure(NAVKILN_DAMAGED, "the level is damaged: it has " + std::to_string(bytes.size()) +
                                           " bytes, and should have " + std::to_string(size));
    }
    if (sum != checksum(bytes.subspan(headerBytes))) {
        throw Failure(NAVKILN_DAMAGED, "the level is damaged: its checksum is wrong");
    }
}

} // namespace

Ground File::groundOf(const Agent& agent) const {
    const std::span barred = agent.ignoresFences ? std::span<const std::uint8_t>() : fences;
    return {shape, {}, agent.terrainCosts, {}, linkTable, agent.size, {barred.begin(), barred.end()}};
}

File::File(std::span<const std::uint8_t> bytes) {
    Cursor in(bytes, "the file");
    readHeader(in, bytes);
    while (!in.atEnd()) {
        const std::string_view tag(in.array<char>(4).data(), 4);
        const auto flags = in.read<std::uint32_t>();
        const auto payload = in.array<std::uint8_t>(in.read<std::uint64_t>());
        in.require(tag == "GRID" || !terrain.empty(), "a section before GRID");
        if (const auto* kind = std::ranges::find(sectionKinds, tag, &SectionKind::tag); kind != sectionKinds.end()) {
            Cursor section(payload, "the section " + std::string(tag));
            kind->read(section, *this);
        } else if ((flags & essential) != 0) {
            throw Failure(NAVKILN_UNSUPPORTED, "the level has a section that needs a newer runtime");
        }
    }
    in.require(!agents.empty(), "no agent");
}

} // namespace navkiln::nav
