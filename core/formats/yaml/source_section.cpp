#include "core/formats/yaml/source_section.h"

#include "core/formats/files.h"
#include "core/level/tiles.h"

namespace navkiln::yaml {
namespace {

std::map<std::string, std::string> readNames(const std::optional<Value>& value) {
    std::map<std::string, std::string> names;
    for (const auto& [name, line, other] : value ? value->entries("entry") : std::vector<Value::Entry>()) {
        names[name] = other.node().kind == Kind::Null ? "" : other.text();
    }
    return names;
}

void addNames(Node& parent, const std::string& key, const std::map<std::string, std::string>& names) {
    Node map = blockMap(Keys::Words);
    for (const auto& [name, other] : names) {
        map.add(word(name), word(other));
    }
    if (!names.empty()) {
        parent.add(plain(key), std::move(map));
    }
}

} // namespace

std::string absolutePath(const Value& value, const QDir& folder) {
    if (value.text().empty()) {
        value.failAsNot("the path of a file");
    }
    if (value.text().starts_with(builtinImagePrefix)) {
        return value.text();
    }
    return resolvedPath(folder, QString::fromStdString(value.text())).toStdString();
}

Node pathNode(const std::string& path, const QDir& folder) {
    return quoted(path.starts_with(builtinImagePrefix)
                      ? path
                      : folder.relativeFilePath(QString::fromStdString(path)).toStdString());
}

FeatureTerrains readFeatureTerrains(const Value& value) {
    const Record record(value, {"layers", "tiles", "values", "colors"});
    FeatureTerrains features;
    for (const char* kind : Spelling<FeatureKind>::names) {
        for (const auto& [name, terrain] : readNames(record.find(kind))) {
            const FeatureKind parsed = *parseName<FeatureKind>(kind);
            features[{parsed, parsed == FeatureKind::Colors ? QByteArray::fromStdString(name).toLower().toStdString()
                                                            : name}] = terrain;
        }
    }
    return features;
}

Node featureTerrainsNode(const FeatureTerrains& features) {
    std::map<FeatureKind, std::map<std::string, std::string>> byKind;
    for (const auto& [key, terrain] : features) {
        byKind[key.kind][key.name] = terrain;
    }
    Node node = features.empty() ? flowMap() : blockMap();
    for (const auto& [kind, names] : byKind) {
        addNames(node, nameOf(kind), names);
    }
    return node;
}

Source readSourceSection(const Value& value, const QDir& folder) {
    const Record record(value, {"file", "level", "grid_layer", "origin", "uses", "hash", "painted", "mapping",
                                "terrains", "markers", "tile_layers"});
    const auto text = [&](const char* key) { return record.find(key) ? record[key].text() : ""; };
    Source source{absolutePath(record["file"], folder), text("level"), text("grid_layer")};
    if (const auto origin = record.find("origin")) {
        constexpr int farthest = 1 << 29;
        std::tie(source.origin.x, source.origin.y) = origin->pair(-farthest, farthest);
    }
    for (const Value& file : record.find("uses") ? record["uses"].list() : std::vector<Value>()) {
        source.uses.push_back(absolutePath(file, folder));
    }
    source.hash = text("hash");
    source.painted = text("painted");
    if (const auto mapping = record.find("mapping")) {
        source.mapping = readFeatureTerrains(*mapping);
    }
    source.renamedTerrains = readNames(record.find("terrains"));
    source.markers = readNames(record.find("markers"));
    source.layers = readNames(record.find("tile_layers"));
    return source;
}

Node sourceNode(const Source& source, const QDir& folder) {
    Node node = blockMap();
    node.add("file", pathNode(source.file, folder));
    for (const auto& [key, text] : {std::pair("level", source.level), std::pair("grid_layer", source.gridLayer),
                                    std::pair("hash", source.hash), std::pair("painted", source.painted)}) {
        if (!text.empty()) {
            node.add(key, quoted(text));
        }
    }
    if (source.origin != Cell()) {
        node.add("origin", flowList({plain(std::to_string(source.origin.x)), plain(std::to_string(source.origin.y))}));
    }
    if (!source.uses.empty()) {
        Node files = flowList({});
        std::ranges::transform(source.uses, std::back_inserter(files.items),
                               [&](const std::string& file) { return pathNode(file, folder); });
        node.add("uses", std::move(files));
    }
    if (!source.mapping.empty()) {
        node.add("mapping", featureTerrainsNode(source.mapping));
    }
    addNames(node, "terrains", source.renamedTerrains);
    addNames(node, "markers", source.markers);
    addNames(node, "tile_layers", source.layers);
    return node;
}

} // namespace navkiln::yaml
