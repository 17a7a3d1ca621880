#include "core/bake/field_codec.h"
#include "core/formats/export/exports.h"
#include "core/formats/json_writer.h"
#include "core/level/objects.h"
#include "core/level/schema/key.h"
#include "core/search/smoothing/smoothing.h"
#include "core/text/numbers.h"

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
        json.end();
    }
    json.end();
}

void writeValue(JsonWriter& json, const Level& level, const schema::Key& key, const schema::KeyValue& value);

void writeKeys(JsonWriter& json, const Level& level, const schema::Key& key, const schema::KeyValue& record) {
    for (std::size_t index = 0; index < record.items.size(); ++index) {
        if (const schema::Key& inner = key.record->keys[index]; !inner.has(schema::NotExported)) {
            writeValue(json.key(inner.name), level, inner, record.items[index]);
        }
    }
}

void writeValue(JsonWriter& json, const Level& level, const schema::Key& key, const schema::KeyValue& value) {
    using Shape = schema::KeyValue::Shape;
    if (value.shape == Shape::Single) {
        const auto write = [&]<typename T>(const T& single) {
            if constexpr (std::same_as<T, Property>) {
                writeProperty(json, single);
            } else if constexpr (requires { json.value(single); }) {
                json.value(single);
            } else {
                json.null();
            }
        };
        return std::visit(write, value.single);
    }
    value.shape == Shape::List ? json.beginArray() : json.beginObject();
    if (value.shape == Shape::Record) {
        writeKeys(json, level, key, value);
    } else if (key.refersTo == Section::Terrains && key.type == schema::Type::Number) {
        // A game gets an agent's cost for every terrain, and not only those that are its own.
        for (const Terrain& terrain : level.terrains) {
            const schema::KeyValue* own = findNamed(value.items, terrain.name);
            json.member(terrain.name, own ? own->as<double>() : terrain.cost);
        }
    } else {
        for (const schema::KeyValue& item : value.items) {
            writeValue(value.shape == Shape::Map ? json.key(item.name) : json, level, key, item);
        }
    }
    json.end();
}

} // namespace

void writeLevelJson(std::ostream& out, const Level& level, const Bake& bake) {
    JsonWriter json(out);
    const GridShape& grid = level.grid;
    json.beginObject().member("navkiln", 1).member("name", level.name);
    const schema::Key& gridKey = schema::levelKeys()["grid"];
    writeKeys(json, level, gridKey, gridKey.get(&level));
    writeProperty(json.key("properties"), level.properties);
    Level complete = level;
    for (Marker& marker : complete.markers) {
        marker.properties = propertiesWithDefaults(level, marker);
    }
    for (const schema::Key& key : schema::levelKeys().keys) {
        if (key.has(schema::Exported)) {
            writeValue(json.key(key.name), level, key, key.get(&complete));
        }
    }
    writeRows(json, level);
    writeBarred(json, level);
    writeSection(json, "fields", bake.fields,
                 [&](const BakedField& field) { writeField(json, DecodedField(field.data, grid)); });
    writeSection(json, "routes", bake.routes, [&](const BakedRoute& route) { writeRoute(json, grid.topology, route); });
    if (whyNoMesh(grid).empty()) {
        writeSection(json, "navmesh", level.agents, [&](const Agent& agent) { writeMesh(json, level, agent); });
    } else {
        json.key("navmesh").null();
    }
    json.end();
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

void writeBarred(JsonWriter& json, const Level& level) {
    json.key("barred").beginArray();
    level.fences.forEach(level.grid, level.grid.bounds(), [&](const Fence& fence) {
        const Fence back = fence.fromBeyond(level.grid.topology);
        for (const auto& [from, to] : {std::pair(fence, back), std::pair(back, fence)}) {
            if (level.grid.contains(back.cell) && bars(from.bar, Bar::Leaving)) {
                json.beginArray().value(from.cell).value(to.cell).end();
            }
        }
    });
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
