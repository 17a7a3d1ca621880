#include "core/formats/yaml/level_tree.h"

#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/properties.h"
#include "core/formats/yaml/rows.h"
#include "core/level/edits/sharing.h"
#include "core/level/schema/key.h"
#include "core/text/numbers.h"

#include <utility>

namespace navkiln::yaml {
namespace {

using schema::Key;
using schema::KeyValue;
using schema::Type;

/// The index of the tileset whose tiles are written as bare numbers, or -1.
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

struct TreeWriter {
    const Level& level;
    const QDir& folder;
    const Node* source; ///< Null to leave the cells and tiles out.

    Node levelNode() const {
        Node map = blockMap();
        map.add("navkiln", plain(std::to_string(formatVersion)));
        for (const Key& key : schema::levelKeys().keys) {
            const KeyValue value = key.get(&level);
            if (key.type == Type::Cells) {
                if (source) {
                    map.add("cells", cellRows(level));
                }
            } else if (key.name == "ground" && !level.ground.empty()) {
                map.add("ground", groundRows(level));
            } else if (key.name == "view" ? level.view.hasTileSize() : value != key.fallback) {
                map.add(plain(std::string(key.name)), nodeOf(key, value));
            }
        }
        return map;
    }

    Node nodeOf(const Key& key, const KeyValue& value) const {
        if (value.shape == KeyValue::Shape::Single) {
            return singleNode(key, value);
        }
        if (value.shape == KeyValue::Shape::Record) {
            return recordNode(key, value);
        }
        const bool isBlock = key.has(schema::Block) && !value.items.empty();
        Node node = value.shape == KeyValue::Shape::List ? flowList({})
                    : key.section                        ? blockMap(Keys::Names)
                    : isBlock                            ? blockMap()
                                                         : flowMap();
        for (const KeyValue& item : value.items) {
            if (node.kind == Kind::Map) {
                node.keys.push_back(key.isNumbered ? plain(item.name) : word(item.name));
            }
            node.items.push_back(nodeOf(key, item));
        }
        return node;
    }

    Node recordNode(const Key& owner, const KeyValue& record) const {
        const std::vector<Key>& keys = owner.record->keys;
        const auto isDefault = [&](std::size_t index) { return record.items[index] == keys[index].fallback; };
        Node map = flowMap();
        map.block = owner.has(schema::Block) && !owner.isMap;
        bool isShort = keys.front().has(schema::WrittenShort);
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const Key& key = keys[index];
            const bool hasAlternative = index + 1 < keys.size() && keys[index + 1].has(schema::Alternative);
            const bool isAlways = key.has(schema::Required | schema::AlwaysWritten) && !hasAlternative;
            isShort = isShort && (index == 0 || isDefault(index));
            if (key.has(schema::Alternative) ? !isDefault(index - 1) : !isAlways && isDefault(index)) {
                continue;
            }
            map.block = map.block || key.has(schema::Block);
            if (key.type != Type::Tiles) {
                map.add(plain(std::string(key.name)), nodeOf(key, record.items[index]));
            } else if (source) {
                addTiles(map, {.name = record.name, .tiles = record.items[index].as<SharedGrid<Tile>>()});
            }
        }
        return isShort ? map.items.front() : map;
    }

    void addTiles(Node& map, const TileLayer& layer) const {
        const int tileset = layerTileset(layer, level, *source);
        if (tileset >= 0) {
            map.add("tileset", word(level.tilesets[tileset].name));
        }
        map.add("rows", tileRows(layer.tiles, level, tileset));
    }

    Node singleNode(const Key& key, const KeyValue& value) const {
        switch (key.type) {
        case Type::Flag:
            return plain(value.as<bool>() ? "true" : "false");
        case Type::Integer:
            return plain(std::to_string(value.as<int>()));
        case Type::Number:
            return plain(value.as<double>() == blockedCost ? "blocked" : exactText(value.as<double>()));
        case Type::Path: {
            const auto& path = value.as<std::string>();
            return yaml::quoted(path.starts_with(builtinImagePrefix)
                                    ? path
                                    : folder.relativeFilePath(QString::fromStdString(path)).toStdString());
        }
        case Type::Color:
            return yaml::quoted("#" + QByteArray::number(value.as<int>(), 16).rightJustified(6, '0').toStdString());
        case Type::Cell:
        case Type::Pair:
            return flowList({plain(std::to_string(value.as<Cell>().x)), plain(std::to_string(value.as<Cell>().y))});
        case Type::Entry:
            return word(nameOf(value.as<EntryRef>().section) + "/" + value.as<EntryRef>().name);
        case Type::Fences:
            return fenceRows(value.as<FenceLayer>(), level.grid);
        case Type::Properties:
            return propertyNode(value.as<Property>());
        default:
            return key.has(schema::Quoted) ? yaml::quoted(value.as<std::string>()) : word(value.as<std::string>());
        }
    }
};

} // namespace

Node levelTree(const Level& level, const QDir& folder, const Node& source) {
    return TreeWriter{level, folder, &source}.levelNode();
}

Node entriesTree(const Level& level, const QDir& folder) {
    return TreeWriter{level, folder, nullptr}.levelNode();
}

Node withSharedStubs(Node tree, const Node* listing) {
    for (const Section section : sharedSections) {
        const auto key = std::ranges::find(tree.keys, nameOf(section), &Node::text);
        if (key == tree.keys.end()) {
            continue;
        }
        Node& entries = tree.items[key - tree.keys.begin()];
        const Node* listed = listing != nullptr ? listing->find(key->text) : nullptr;
        const Node all = std::exchange(entries, blockMap(Keys::Names));
        for (std::size_t index = 0; index < all.keys.size(); ++index) {
            const Node& entry = all.items[index];
            if (entry.find("shared") == nullptr) {
                entries.add(all.keys[index], entry);
            } else if (listing == nullptr || (listed != nullptr && listed->find(all.keys[index].text) != nullptr)) {
                Node stub = flowMap();
                if (const Node* glyph = entry.find("glyph")) {
                    stub.add("glyph", *glyph);
                }
                stub.add("shared", plain("true"));
                entries.add(all.keys[index], std::move(stub));
            }
        }
        if (entries.keys.empty()) {
            tree.remove(nameOf(section));
        }
    }
    return tree;
}

Node definitionsTree(const Level& definitions, const QDir& folder) {
    const Node all = entriesTree(definitions, folder);
    Node tree = blockMap();
    tree.add(definitionsKey, plain(std::to_string(formatVersion)));
    for (const Section section : sharedSections) {
        if (const Node* found = all.find(nameOf(section)); found != nullptr && !found->keys.empty()) {
            Node entries = *found;
            std::ranges::for_each(entries.items, [](Node& entry) { entry.remove("shared"); });
            tree.add(plain(nameOf(section)), std::move(entries));
        }
    }
    return tree;
}

Node featureTerrainsNode(const FeatureTerrains& features) {
    const Key& key = (*schema::sectionKey(Section::Source).record)["mapping"];
    const Source source{.mapping = features};
    return TreeWriter{{}, {}, nullptr}.nodeOf(key, key.get(&source));
}

} // namespace navkiln::yaml
