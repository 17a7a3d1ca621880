#include "core/bake/route_plan.h"
#include "core/formats/export/exports.h"
#include "core/grid/wire_values.h"
#include "core/level/agent_grid.h"
#include "core/level/objects.h"
#include "core/runtime/file/nav_format.h"
#include "core/runtime/file/nav_writer.h"
#include "core/runtime/include/navkiln/runtime.h"
#include "core/search/analyses/regions.h"
#include "core/search/fields/field_arrows.h"
#include "core/world/world_grids.h"

#include <QtEndian>

namespace navkiln {

// Outside the unnamed namespace, where toWire() would not find them.
// NOLINTBEGIN(misc-use-internal-linkage)
constexpr std::array<WireValue<MarkerKind>, 4> wireValues(MarkerKind /*kind*/) {
    using enum MarkerKind;
    return {{{Point, NAVKILN_POINT}, {Spawn, NAVKILN_SPAWN}, {Goal, NAVKILN_GOAL}, {Key, NAVKILN_KEY}}};
}

constexpr std::array<WireValue<MarkerReach>, 3> wireValues(MarkerReach /*kind*/) {
    using enum MarkerReach;
    return {{{Inside, NAVKILN_REACH_INSIDE}, {Beside, NAVKILN_REACH_BESIDE}, {None, NAVKILN_REACH_NONE}}};
}
// NOLINTEND(misc-use-internal-linkage)

namespace {

class NavWriter : nav::Writer {
public:
    explicit NavWriter(const Level& level) : level_(level) {}

    std::string write(const Bake& bake, const Preparations& preparations, const WorldLevel* member) {
        raw(nav::magic);
        u32(nav::version);
        bytes.resize(nav::headerBytes);
        section("GRID", nav::essential, [&] { writeGrid(); });
        if (!level_.fences.empty()) {
            section("FENC", nav::essential, [&] { writeFences(); });
        }
        for (const Agent& agent : level_.agents) {
            const CostGrid grid = agentGrid(level_, agent.name);
            section("AGNT", nav::essential, [&] { writeAgent(agent, grid); });
            const Prepared prepared(level_, agent.name, grid, preparations);
            const Preprocessing preprocessing = prepared.preprocessing();
            if (!preprocessing.landmarks.costs.empty()) {
                section("GUID", 0, [&] { writePreprocessing(preprocessing); });
            }
            if (preprocessing.hierarchy != nullptr) {
                section("HIER", 0, [&] { writeHierarchy(*preprocessing.hierarchy); });
            }
            if (preprocessing.mesh != nullptr) {
                section("MESH", 0, [&] { writeMesh(*preprocessing.mesh); });
            }
        }
        section("MARK", 0, [&] { list(level_.markers, [&](const Marker& marker) { writeMarker(marker); }); });
        if (std::ranges::any_of(level_.markers, [](const Marker& marker) {
                return !marker.area().isOneCell() || marker.reach != MarkerReach::Inside;
            })) {
            section("AREA", 0, [&] { writeAreas(); });
        }
        if (!level_.classes.empty() || !level_.objectLayers.empty() ||
            !std::ranges::all_of(level_.tileLayers, &Property::absent, &TileLayer::properties)) {
            section("OBJS", 0, [&] { writeObjects(); });
        }
        if (!level_.tileLayers.empty()) {
            section("TILE", 0, [&] { writeTiles(); });
        }
        section("DOOR", 0, [&] { list(level_.doors, [&](const Door& door) { writeDoor(door); }); });
        if (!level_.portals.empty()) {
            section("PORT", 0, [&] { list(level_.portals, [&](const Portal& portal) { writePortal(portal); }); });
        }
        if (member != nullptr) {
            section("WRLD", 0, [&] { writeMembership(*member); });
        }
        section("PROP", 0, [&] { writeProperties(); });
        for (const BakedField& field : bake.fields) {
            section("FELD", 0, [&] { writeField(field); });
        }
        for (const BakedRoute& route : bake.routes) {
            section("ROUT", 0, [&] { writeRoute(route); });
        }
        qToLittleEndian<quint32>(nav::checksum(std::span(bytes).subspan(nav::headerBytes)),
                                 &bytes[nav::checksumOffset]);
        qToLittleEndian<quint64>(bytes.size(), &bytes[nav::checksumOffset + 4]);
        return {bytes.begin(), bytes.end()};
    }

private:
    void align() { bytes.resize((bytes.size() + nav::alignment - 1) / nav::alignment * nav::alignment); }

    template <typename Item>
    void array(std::span<const Item> items) {
        align();
        bytes.resize(bytes.size() + items.size_bytes());
        if (!items.empty()) {
            qToLittleEndian<Item>(items.data(), std::ssize(items), &bytes[bytes.size() - items.size_bytes()]);
        }
    }

    void section(std::string_view tag, std::uint32_t flags, const std::function<void()>& writePayload) {
        raw(tag);
        u32(flags);
        const std::size_t start = bytes.size() + 8;
        bytes.resize(start);
        writePayload();
        align();
        qToLittleEndian<quint64>(bytes.size() - start, &bytes[start - 8]);
    }

    void writeGrid() {
        const GridShape& grid = level_.grid;
        text(level_.name);
        u32(toWire(grid.topology));
        cell({grid.width, grid.height});
        u32(toWire(grid.corners));
        f64(grid.diagonalCost);
        u32(toWire(level_.search.heuristic));
        f64(level_.search.scale.value_or(-1));
        f64(level_.search.weight);
        list(level_.terrains, [&](const Terrain& terrain) { text(terrain.name); });
        list(level_.links, [&](const Link& link) {
            text(link.name);
            linkEnds({link.from, link.to, link.cost, link.twoWay});
        });
        array<std::uint8_t>(level_.cells.flattened());
    }

    void writeFences() {
        list(level_.agents, [&](const Agent& agent) { u32(agent.ignoresFences ? 1 : 0); });
        array<std::uint8_t>(level_.fences.barredExits());
    }

    void writeAreas() {
        list(level_.markers, [&](const Marker& marker) {
            cell(marker.size);
            u32(toWire(marker.reach));
        });
    }

    void writeAgent(const Agent& agent, const CostGrid& grid) {
        const Regions regions = walkableRegions(grid);
        text(agent.name);
        u32(agent.size);
        std::ranges::for_each(level_.terrains, [&](const Terrain& terrain) { f64(agent.costOf(terrain)); });
        u32(regions.sizes.size());
        NAVKILN_ASSERT(grid.layout().size() == nav::paddedSize(level_.grid.width, level_.grid.height));
        array(std::span(grid.classes(), grid.layout().size()));
        array(std::span(grid.steps(Way::Out), grid.layout().size()));
        array<std::uint32_t>(regions.regionOf);
    }

    void writePreprocessing(const Preprocessing& preprocessing) {
        const auto rows = [&]<std::size_t Width>(std::span<const std::array<std::int16_t, Width>> table) {
            array(std::span(reinterpret_cast<const std::int16_t*>(table.data()), table.size() * Width));
        };
        f64(preprocessing.landmarks.unit);
        u32(preprocessing.jumps.empty() ? 0 : 1);
        rows(preprocessing.landmarks.costs);
        if (!preprocessing.jumps.empty()) {
            rows(preprocessing.jumps);
        }
    }

    void writeHierarchy(const Hierarchy& hierarchy) {
        u32(hierarchy.tiling().side());
        for (int number = 0; number < hierarchy.tiling().count(); ++number) {
            cells(hierarchy.cluster(number).waypoints);
            array<float>(hierarchy.cluster(number).costs);
        }
    }

    void writeMesh(const NavMesh& mesh) {
        std::vector<CellRect> boxes(mesh.boxes().begin(), mesh.boxes().end());
        std::ranges::sort(boxes, {}, [](CellRect box) { return std::pair(box.top, box.left); });
        list(boxes, [&](CellRect box) {
            cell(box.topLeft());
            cell({box.right - 1, box.bottom - 1});
        });
    }

    template <typename Entry>
    void writeRecipe(const Entry& entry, std::span<const Cell> ends) {
        u32(&agentNamed(level_, entry.agent) - level_.agents.data());
        cells(ends);
        list(entry.closed, [&](const std::string& door) { u32(indexOfNamed(level_.doors, door)); });
    }

    void writeMarker(const Marker& marker) {
        text(marker.name);
        cell(marker.at);
        u32(toWire(marker.kind));
        text(marker.key);
    }

    void writeObjects() {
        list(level_.objectLayers, [&](const ObjectLayer& layer) { text(layer.name); });
        list(level_.tileLayers, [&](const TileLayer& layer) { text(layer.name); });
        list(level_.markers, [&](const Marker& marker) {
            text(marker.className);
            text(marker.layer);
        });
    }

    void writeTiles() {
        list(level_.tilesets, [&](const Tileset& tileset) {
            text(tileset.name);
            cell({tileset.tileWidth, tileset.tileHeight});
            cell({tileset.margin, tileset.spacing});
            // The folder is this machine's, and means nothing to a game.
            text(std::string_view(tileset.image).substr(tileset.image.find_last_of('/') + 1));
        });
        list(level_.tileLayers, [&](const TileLayer& layer) {
            text(layer.name);
            u32(layer.visible ? 1 : 0);
            f64(layer.offset.x);
            f64(layer.offset.y);
            f64(layer.opacity);
            std::vector<std::uint32_t> tiles(level_.grid.cellCount());
            std::ranges::transform(layer.tiles.flattened(), tiles.begin(), &Tile::bits);
            array<std::uint32_t>(tiles);
        });
    }

    void writeDoor(const Door& door) {
        text(door.name);
        cells(door.cells);
    }

    void writePortal(const Portal& portal) {
        text(portal.name);
        cells(portal.cells);
        text(portal.to.level);
        text(portal.to.marker);
        cell(portal.to.at.value_or(Cell()));
        f64(portal.cost);
        u32(portal.forced     ? NAVKILN_PORTAL_FORCED
            : portal.anywhere ? NAVKILN_PORTAL_ANYWHERE
                              : NAVKILN_PORTAL_OPTIONAL);
        text(portal.key);
    }

    void writeMembership(const WorldLevel& member) {
        text(member.name);
        u32(member.position ? member.position->plane + 1 : 0);
        cell(member.position.value_or(LayoutPosition()).corner);
        list(rimBarsOf(level_), [&](const RimBar& bar) {
            cell(bar.cell);
            u32(bar.side);
            u32(bar.way == Way::In ? 1 : 0);
        });
    }

    struct PlainValue {
        int kind;
        std::string owner;
        std::string key;
        std::string text;
    };

    static void flatten(const Property& property, PlainValue value, std::vector<PlainValue>& values) {
        for (std::size_t index = 0; index < property.items.size(); ++index) {
            const std::string step =
                property.kind == Property::Kind::Map ? property.items[index].key : std::to_string(index);
            flatten(property.items[index], {value.kind, value.owner, value.key.empty() ? step : value.key + "." + step},
                    values);
        }
        if (property.kind == Property::Kind::Plain || property.kind == Property::Kind::Quoted) {
            value.text = property.text;
            values.push_back(std::move(value));
        }
    }

    void writeProperties() {
        std::vector<PlainValue> values;
        const auto take = [&](int kind, const auto& entries) {
            std::ranges::for_each(entries,
                                  [&](const auto& entry) { flatten(entry.properties, {kind, entry.name}, values); });
        };
        flatten(level_.properties, {NAVKILN_LEVEL}, values);
        take(NAVKILN_TERRAIN, level_.terrains);
        for (const Marker& marker : level_.markers) {
            flatten(propertiesWithDefaults(level_, marker), {NAVKILN_MARKER, marker.name}, values);
        }
        take(NAVKILN_DOOR, level_.doors);
        take(NAVKILN_LINK, level_.links);
        take(NAVKILN_PORTAL, level_.portals);
        take(NAVKILN_OBJECT_LAYER, level_.objectLayers);
        take(NAVKILN_TILE_LAYER, level_.tileLayers);
        list(values, [&](const PlainValue& value) {
            u32(value.kind);
            std::ranges::for_each(std::array{value.owner, value.key, value.text},
                                  [&](const std::string& part) { text(part); });
        });
    }

    void writeField(const BakedField& baked) {
        const DecodedField field(baked.data, level_.grid);
        std::vector<float> costs(level_.grid.cellCount());
        std::vector<Cell> linked;
        forEachCell(level_.grid, [&](Cell position, std::size_t offset) {
            costs[offset] = static_cast<float>(field.costAt(position));
            if (field.arrows()[offset] == linkArrow) {
                linked.push_back(position);
            }
        });
        const Field& entry = *findNamed(level_.fields, baked.name);
        text(baked.name);
        const std::vector<Area> goals = markerAreas(level_, entry.goals);
        const bool needsGrid = !std::ranges::all_of(goals, &Area::isOneCell);
        writeRecipe(entry,
                    needsGrid ? positionsAt(agentGrid(level_, entry.agent), goals) : markerCells(level_, entry.goals));
        list(linked, [&](Cell from) {
            cell(from);
            cell(*field.next(from));
        });
        array(field.arrows());
        array<float>(costs);
    }

    void writeRoute(const BakedRoute& route) {
        const Route& entry = *findNamed(level_.routes, route.name);
        text(route.name);
        const bool needsGrid = !std::ranges::all_of(markerAreas(level_, entry.via), &Area::isOneCell);
        writeRecipe(entry, needsGrid ? routeStopCells(level_, entry, agentGrid(level_, entry.agent, entry.closed))
                                     : markerCells(level_, routeStops(entry)));
        f64(route.cost);
        cells(route.cells);
        list(route.waypoints, [&](std::uint32_t index) { u32(index); });
    }

    const Level& level_;
};

} // namespace

std::string navBytes(const Level& level, const Bake& bake, const Preparations& preparations, const WorldLevel* member) {
    if (level.agents.size() > nav::maxAgents) {
        throw BakeFailure({Section::Agents},
                          "A .nav file can have at most " + std::to_string(nav::maxAgents) + " agents.");
    }
    return NavWriter(level).write(bake, preparations, member);
}

} // namespace navkiln
