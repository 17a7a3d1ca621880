#include "core/formats/yaml/level_tree.h"

#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/properties.h"
#include "core/formats/yaml/rows.h"
#include "core/formats/yaml/source_section.h"

namespace navkiln::yaml {
namespace {

Node nodeOf(int number) {
    return plain(std::to_string(number));
}

Node nodeOf(double number) {
    return plain(number == blockedCost ? "blocked" : exactText(number));
}

Node nodeOf(bool flag) {
    return plain(flag ? "true" : "false");
}

Node nodeOf(const std::string& name) {
    return word(name);
}

Node nodeOf(Cell cell) {
    return flowList({nodeOf(cell.x), nodeOf(cell.y)});
}

Node nodeOf(Pixels pixels) {
    return nodeOf(Cell{pixels.x, pixels.y});
}
Node nodeOf(const Property& property) {
    return propertyNode(property);
}

Node nodeOf(const std::optional<double>& number) {
    return nodeOf(*number);
}

template <typename Enum>
    requires std::is_enum_v<Enum>
Node nodeOf(Enum value) {
    return plain(nameOf(value));
}

template <typename Item>
Node nodeOf(const std::vector<Item>& items) {
    Node list = flowList({});
    for (const Item& item : items) {
        list.items.push_back(nodeOf(item));
    }
    return list;
}

/// Builds a record, one member after another.
class Members {
public:
    explicit Members(Node map = flowMap()) : map_(std::move(map)) {}

    template <typename T>
    Members& always(const char* key, const T& value) {
        map_.add(key, nodeOf(value));
        return *this;
    }

    template <typename T>
    Members& unlessDefault(const char* key, const T& value, const T& standard = {}) {
        return value == standard ? *this : always(key, value);
    }

    /// Leaves out a null and an empty map.
    Members& node(const char* key, Node value) {
        if (value.kind != Kind::Null && (value.kind != Kind::Map || !value.items.empty())) {
            map_.add(key, std::move(value));
        }
        return *this;
    }

    Node done() { return std::move(map_); }

private:
    Node map_;
};

Node artNode(const TerrainArt& art) {
    return Members()
        .always("tileset", art.tileset)
        .always("tile", art.tile)
        .unlessDefault("pattern", art.pattern)
        .unlessDefault("variants", art.variants)
        .unlessDefault("under", art.under)
        .unlessDefault("joins", art.joins)
        .done();
}

Node colorNode(std::uint32_t color) {
    return quoted("#" + QByteArray::number(color & 0xFFFFFFU, 16).rightJustified(6, '0').toStdString());
}

Node terrainNode(const Terrain& terrain) {
    return Members()
        .node("glyph", quoted(terrain.glyph))
        .always("cost", terrain.cost)
        .node("color", terrain.color ? colorNode(*terrain.color) : Node())
        .node("art", terrain.art ? artNode(*terrain.art) : Node())
        .unlessDefault("properties", terrain.properties)
        .done();
}

Node agentNode(const Agent& agent) {
    Node costs = flowMap();
    for (const auto& [terrain, cost] : agent.costs) {
        costs.add(word(terrain), nodeOf(cost));
    }
    return Members().unlessDefault("size", agent.size, 1).node("costs", std::move(costs)).done();
}

Node markerNode(const Marker& marker) {
    return Members()
        .always("at", marker.at)
        .unlessDefault("kind", marker.kind)
        .unlessDefault("key", marker.key)
        .unlessDefault("properties", marker.properties)
        .done();
}

Node doorNode(const Door& door) {
    return Members()
        .always("cells", door.cells)
        .unlessDefault("key", door.key)
        .unlessDefault("spends_key", door.spendsKey)
        .unlessDefault("properties", door.properties)
        .done();
}

Node linkNode(const Link& link) {
    return Members()
        .always("from", link.from)
        .always("to", link.to)
        .always("cost", link.cost)
        .unlessDefault("two_way", link.twoWay)
        .unlessDefault("properties", link.properties)
        .done();
}

Node fieldNode(const Field& field) {
    return Members()
        .always("goals", field.goals)
        .unlessDefault("agent", field.agent)
        .unlessDefault("closed", field.closed)
        .done();
}

Node routeNode(const Route& route) {
    return Members()
        .always("via", route.via)
        .unlessDefault("loop", route.loop)
        .unlessDefault("agent", route.agent)
        .unlessDefault("closed", route.closed)
        .unlessDefault("smooth", route.smooth)
        .done();
}

Node checkNode(const Check& check) {
    return Members()
        .always("expect", check.expect)
        .always("from", check.from)
        .always("to", check.to)
        .unlessDefault("agent", check.agent)
        .unlessDefault("closed", check.closed)
        .unlessDefault("min_cost", check.minCost)
        .unlessDefault("max_cost", check.maxCost)
        .done();
}

Node ruleNode(const RuleSetting& rule) {
    return Members().node("severity", word(nameOf(rule.severity))).unlessDefault("reason", rule.reason).done();
}

Node acceptanceNode(const Acceptance& acceptance) {
    const auto& about = acceptance.about;
    return Members()
        .always("rule", acceptance.rule)
        .node("about", about ? word(nameOf(about->section) + "/" + about->name) : Node())
        .node("at", acceptance.at ? nodeOf(*acceptance.at) : Node())
        .node("reason", quoted(acceptance.reason))
        .done();
}

Node tilesetNode(const Tileset& tileset, const QDir& folder) {
    std::map<std::string, std::vector<int>> tilesOf;
    for (const auto& [tile, terrain] : tileset.terrains) {
        tilesOf[terrain].push_back(tile);
    }
    Node terrains = flowMap();
    for (const auto& [terrain, tiles] : tilesOf) {
        terrains.add(word(terrain), nodeOf(tiles));
    }
    Node map = flowMap();
    if (tileset.image.empty()) {
        Node images = blockMap();
        for (const auto& [index, image] : tileset.images) {
            images.add(nodeOf(index), image.corner == Pixels() && image.size == Pixels()
                                          ? pathNode(image.file, folder)
                                          : Members()
                                                .node("image", pathNode(image.file, folder))
                                                .always("at", image.corner)
                                                .always("size", image.size)
                                                .done());
        }
        map = blockMap();
        map.add("images", images.items.empty() ? flowMap() : images);
    } else {
        map.add("image", pathNode(tileset.image, folder));
    }
    return Members(std::move(map))
        .always("tile_size", std::vector{tileset.tileWidth, tileset.tileHeight})
        .unlessDefault("margin", tileset.margin)
        .unlessDefault("spacing", tileset.spacing)
        .unlessDefault("offset", tileset.offset)
        .node("transparent", tileset.transparent ? colorNode(*tileset.transparent) : Node())
        .unlessDefault("stretched", tileset.stretched)
        .node("terrains", std::move(terrains))
        .done();
}

/// The place of the tileset whose tiles are written as bare numbers, or -1.
int layerTileset(const TileLayer& layer, const Level& level, const Node& source) {
    const Node* layers = source.find("tile_layers");
    if (const Node* written = layers ? layers->find(layer.name) : nullptr) {
        const Node* name = written->find("tileset");
        if (const int kept = name ? indexOfNamed(level.tilesets, name->text) : -1; kept >= 0 || !name) {
            return kept;
        }
    }
    std::vector<std::size_t> uses(level.tilesets.size());
    std::vector<Tile> row(layer.tiles.width());
    for (int y = 0; y < layer.tiles.height(); ++y) {
        layer.tiles.read({0, y}, row);
        for (const Tile tile : row) {
            if (!tile.empty()) {
                ++uses.at(tile.tileset());
            }
        }
    }
    return uses.empty() ? -1 : static_cast<int>(std::ranges::max_element(uses) - uses.begin());
}

Node tileLayerNode(const TileLayer& layer, const Level& level, const Node& source) {
    const int tileset = layerTileset(layer, level, source);
    return Members(blockMap())
        .unlessDefault("visible", layer.visible, true)
        .unlessDefault("locked", layer.locked)
        .unlessDefault("opacity", layer.opacity, 1.0)
        .unlessDefault("offset", layer.offset)
        .node("tileset", tileset < 0 ? Node() : word(level.tilesets[tileset].name))
        .node("rows", tileRows(layer.tiles, level, tileset))
        .done();
}

template <typename Entry, typename MakeNode>
Node sectionNode(const std::vector<Entry>& entries, MakeNode makeNode) {
    Node section = blockMap(Keys::Names);
    for (const Entry& entry : entries) {
        section.add(word(entry.name), makeNode(entry));
    }
    return section;
}

void removeMember(Node& map, std::string_view key) {
    if (const Node* found = map.find(key)) {
        const auto place = found - map.items.data();
        map.keys.erase(map.keys.begin() + place);
        map.items.erase(map.items.begin() + place);
    }
}

Node gridNode(const GridShape& grid) {
    return Members()
        .always("topology", grid.topology)
        .always("width", grid.width)
        .always("height", grid.height)
        .unlessDefault("corners", grid.corners)
        .unlessDefault("diagonal_cost", grid.diagonalCost, GridShape().diagonalCost)
        .done();
}

Node viewNode(const View& view) {
    return Members()
        .always("tile_size", Pixels{view.tileWidth, view.tileHeight})
        .unlessDefault("hex_side", view.hexSide)
        .unlessDefault("isometric", view.isometric)
        .done();
}

Node searchNode(const SearchSettings& search) {
    return Members()
        .unlessDefault("heuristic", search.heuristic)
        .unlessDefault("scale", search.scale)
        .unlessDefault("weight", search.weight, 1.0)
        .done();
}

} // namespace

Node levelTree(const Level& level, const QDir& folder, const Node& source) {
    const auto tileset = [&](const Tileset& entry) { return tilesetNode(entry, folder); };
    const auto tileLayer = [&](const TileLayer& entry) { return tileLayerNode(entry, level, source); };
    return Members(blockMap())
        .always("navkiln", formatVersion)
        .node("name", level.name.empty() ? Node() : quoted(level.name))
        .node("grid", gridNode(level.grid))
        .node("view", level.view.hasTileSize() ? viewNode(level.view) : Node())
        .node("terrains", sectionNode(level.terrains, terrainNode))
        .node("agents", level.agents == Level().agents ? Node() : sectionNode(level.agents, agentNode))
        .node("search", searchNode(level.search))
        .node("markers", sectionNode(level.markers, markerNode))
        .node("doors", sectionNode(level.doors, doorNode))
        .node("links", sectionNode(level.links, linkNode))
        .node("fields", sectionNode(level.fields, fieldNode))
        .node("routes", sectionNode(level.routes, routeNode))
        .node("checks", sectionNode(level.checks, checkNode))
        .node("rules", sectionNode(level.rules, ruleNode))
        .node("accepted", sectionNode(level.accepted, acceptanceNode))
        .unlessDefault("properties", level.properties)
        .node("source", level.source ? sourceNode(*level.source, folder) : Node())
        .node("tilesets", sectionNode(level.tilesets, tileset))
        .node("cells", cellRows(level))
        .node("tile_layers", sectionNode(level.tileLayers, tileLayer))
        .done();
}

Node entriesTree(const Level& level, const QDir& folder) {
    Node tree = levelTree(level, folder, {});
    removeMember(tree, "cells");
    for (std::size_t index = 0; index < tree.keys.size(); ++index) {
        for (Node& layer :
             tree.keys[index].text == "tile_layers" ? std::span(tree.items[index].items) : std::span<Node>()) {
            removeMember(layer, "rows");
            removeMember(layer, "tileset");
        }
    }
    return tree;
}

} // namespace navkiln::yaml
