#include "core/bake/field_codec.h"
#include "core/formats/export/exports.h"
#include "core/formats/json_writer.h"
#include "core/search/smoothing/smoothing.h"

#include <sstream>

namespace navkiln {
namespace {

void writeProperty(JsonWriter& json, const Property& property) {
    using Kind = Property::Kind;
    const auto number = property.kind == Kind::Plain ? parseNumber(property.text) : std::nullopt;
    if (property.kind == Kind::Map || property.kind == Kind::List) {
        property.kind == Kind::Map ? json.beginObject() : json.beginArray();
        for (const Property& item : property.items) {
            writeProperty(property.kind == Kind::Map ? json.key(item.key) : json, item);
        }
        json.end();
    } else if (property.absent()) {
        json.null();
    } else if (property.kind == Kind::Plain &&
               (sameIgnoringCase(property.text, "true") || sameIgnoringCase(property.text, "false"))) {
        json.value(sameIgnoringCase(property.text, "true"));
    } else {
        // A long id would lose digits as a number.
        number&& std::abs(*number) < 1e15 ? json.value(*number) : json.value(property.text);
    }
}

template <typename Entry, typename Write>
void writeSection(JsonWriter& json, const char* name, const std::vector<Entry>& entries, Write write) {
    json.key(name).beginObject();
    for (const Entry& entry : entries) {
        json.key(entry.name).beginObject();
        write(entry);
        if constexpr (requires { entry.properties; }) {
            writeProperty(json.key("properties"), entry.properties);
        }
        json.end();
    }
    json.end();
}

void writeEntries(JsonWriter& json, const Level& level) {
    writeSection(json, "terrains", level.terrains,
                 [&](const Terrain& terrain) { json.member("glyph", terrain.glyph).member("cost", terrain.cost); });
    writeSection(json, "agents", level.agents, [&](const Agent& agent) {
        json.member("size", agent.size).key("costs").beginObject();
        std::ranges::for_each(level.terrains,
                              [&](const Terrain& terrain) { json.member(terrain.name, agent.costOf(terrain)); });
        json.end();
    });
    writeSection(json, "markers", level.markers, [&](const Marker& marker) {
        json.member("at", marker.at).member("kind", nameOf(marker.kind)).member("key", marker.key);
    });
    writeSection(json, "doors", level.doors, [&](const Door& door) {
        json.member("cells", door.cells).member("key", door.key).member("spends_key", door.spendsKey);
    });
    writeSection(json, "links", level.links, [&](const Link& link) {
        json.member("from", link.from).member("to", link.to).member("cost", link.cost).member("two_way", link.twoWay);
    });
}

} // namespace

std::string levelJson(const Level& level, const Bake& bake) {
    std::ostringstream text;
    JsonWriter json(text);
    const GridShape& grid = level.grid;
    json.beginObject().member("navkiln", 1).member("name", level.name).member("topology", nameOf(grid.topology));
    json.member("width", grid.width)
        .member("height", grid.height)
        .member("corners", nameOf(grid.corners))
        .member("diagonal_cost", grid.diagonalCost);
    writeProperty(json.key("properties"), level.properties);
    writeEntries(json, level);
    writeRows(json, level);
    writeSection(json, "fields", bake.fields,
                 [&](const BakedField& field) { writeField(json, DecodedField(field.data, grid)); });
    writeSection(json, "routes", bake.routes, [&](const BakedRoute& route) { writeRoute(json, grid.topology, route); });
    if (whyNoMesh(grid).empty()) {
        writeSection(json, "navmesh", level.agents, [&](const Agent& agent) { writeMesh(json, level, agent); });
    } else {
        json.key("navmesh").null();
    }
    json.end();
    return std::move(text).str();
}

void writeRows(JsonWriter& json, const Level& level) {
    json.key("rows").beginArray();
    for (int y = 0; y < level.grid.height; ++y) {
        std::string row;
        for (int x = 0; x < level.grid.width; ++x) {
            row += level.terrainAt({x, y}).glyph;
        }
        json.value(row);
    }
    json.end();
}

void writeField(JsonWriter& json, const DecodedField& field) {
    const auto writeGrid = [&](const char* name, auto valueAt) {
        json.key(name).beginArray();
        for (int y = 0; y < field.shape().height; ++y) {
            json.beginArray();
            for (int x = 0; x < field.shape().width; ++x) {
                json.value(valueAt(Cell{x, y}));
            }
            json.end();
        }
        json.end();
    };
    writeGrid("cost", [&](Cell cell) { return field.costAt(cell); });
    writeGrid("next", [&](Cell cell) { return field.next(cell); });
}

void writeRoute(JsonWriter& json, Topology topology, const BakedRoute& route) {
    json.member("cost", route.cost).member("cells", route.cells);
    if (!route.waypoints.empty()) {
        json.member("points", waypointCentres(topology, route.cells, route.waypoints))
            .member("waypoints", route.waypoints);
    }
}

} // namespace navkiln
