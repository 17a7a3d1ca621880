#include "core/formats/mapping/mapping.h"

#include "core/formats/files.h"
#include "core/formats/level_file.h"
#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/level_tree.h"
#include "core/formats/yaml/parse.h"
#include "core/level/edits/new_entry.h"

namespace navkiln {
namespace {

constexpr int noTerrain = -1;

int terrainIndexFor(Level& level, const Feature& feature, const Mapping& mapping) {
    const std::string name = terrainOf(feature, mapping);
    if (name.empty() || findNamed(level.terrains, name) != nullptr) {
        return indexOfNamed(level.terrains, name);
    }
    const Terrain* defined = findNamed(mapping.terrains, name);
    Terrain terrain = defined != nullptr                                       ? *defined
                      : feature.suggestion && feature.suggestion->name == name ? *feature.suggestion
                                                                               : usualTerrain(name);
    terrain.glyph = freeGlyph(level, terrain.glyph);
    terrain.art.reset();
    requireRoom(level, Section::Terrains);
    level.terrains.push_back(std::move(terrain));
    return static_cast<int>(level.terrains.size()) - 1;
}

/// Each cell's terrain from its topmost layer, but a layer that blocks wins over all that do not.
std::vector<int> terrainRow(const Level& level, const SourceMap& source, const std::vector<int>& terrainIndices,
                            int y) {
    const int width = level.grid.width;
    std::vector<std::uint32_t> features(width);
    std::vector<int> terrains(width, noTerrain);
    std::vector<int> walls(width, noTerrain);
    for (const FeatureLayer& featureLayer : source.featureLayers) {
        const int under = terrainIndices[featureLayer.background];
        const bool blocks = under != noTerrain && level.terrains[under].cost == blockedCost;
        featureLayer.features.read({0, y}, features);
        for (int x = 0; x < width; ++x) {
            if (const int own = terrainIndices[features[x]]; features[x] != 0 && std::max(own, under) != noTerrain) {
                (blocks ? walls : terrains)[x] = own != noTerrain ? own : under;
            }
        }
    }
    std::ranges::transform(walls, terrains, terrains.begin(),
                           [](int wall, int terrain) { return wall != noTerrain ? wall : terrain; });
    return terrains;
}

Mapping withoutArt(Mapping mapping) {
    for (Terrain& terrain : mapping.terrains) {
        terrain.art.reset();
    }
    return mapping;
}

} // namespace

std::string terrainOf(const Feature& feature, const Mapping& mapping) {
    const auto mapped = mapping.features.find(feature.key);
    if (mapped != mapping.features.end() || !feature.suggestion) {
        return mapped != mapping.features.end() ? mapped->second : "";
    }
    const auto renamed = mapping.renamed.find(feature.suggestion->name);
    return renamed != mapping.renamed.end() ? renamed->second : feature.suggestion->name;
}

void paintFeatures(Level& level, const SourceMap& source, const Mapping& mapping) {
    std::vector<int> terrainIndices{noTerrain};
    for (const Feature& feature : source.features) {
        terrainIndices.push_back(terrainIndexFor(level, feature, mapping));
    }
    std::optional<int> rest;
    const auto restIndex = [&] {
        const Feature floor{restFeature, usualTerrain("floor")};
        return rest ? *rest
                    : *(rest = terrainIndexFor(level, floor, terrainOf(floor, mapping).empty() ? Mapping() : mapping));
    };

    const GridShape& grid = level.grid;
    level.cells = {grid.width, grid.height};
    std::vector<std::uint8_t> row(grid.width);
    for (int y = 0; y < grid.height; ++y) {
        std::ranges::transform(terrainRow(level, source, terrainIndices, y), row.begin(), [&](int terrain) {
            return static_cast<std::uint8_t>(terrain != noTerrain ? terrain : restIndex());
        });
        level.cells.write({0, y}, row);
    }
}

Mapping readMapping(const QString& path) try {
    const std::string text = readFile(path);
    const Lines lines = splitLines(withoutByteOrderMark(text));
    if (std::ranges::any_of(lines, [](std::string_view line) { return line.starts_with("navkiln:"); })) {
        const Level level = parseLevelFile(text, path).level;
        return withoutArt(
            {level.terrains, level.source.value_or(Source()).mapping, level.source.value_or(Source()).renamedTerrains});
    }
    const yaml::Node root = yaml::parse(lines);
    const yaml::Record record({root, "the mapping file"}, {"terrains", "mapping"});
    return {yaml::readTerrains(root), yaml::readFeatureTerrains(record["mapping"])};
} catch (const TextError& error) {
    throw FileError(path, error.line, error.what());
}

std::string mappingText(const Mapping& mapping) {
    yaml::Node root = yaml::blockMap();
    const yaml::Node level = yaml::entriesTree({.terrains = withoutArt(mapping).terrains}, {});
    if (const yaml::Node* terrains = level.find("terrains")) {
        root.add("terrains", *terrains);
    }
    root.add("mapping", yaml::featureTerrainsNode(mapping.features));
    return yaml::membersText(root, 0, "\n");
}

} // namespace navkiln
