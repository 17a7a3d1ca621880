#include "core/formats/mapping/mapping.h"

#include "core/formats/files.h"
#include "core/formats/level_file.h"
#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/level_tree.h"
#include "core/formats/yaml/parse.h"

#include <QFileInfo>

namespace navkiln {
namespace {

std::vector<Terrain> withoutArt(std::vector<Terrain> terrains) {
    std::ranges::for_each(terrains, [](Terrain& terrain) {
        terrain.art.reset();
        terrain.isShared = false;
    });
    return terrains;
}

/// The bytes of a top-level key, up to the comments above the next one. Empty, at the end, when there is none.
std::pair<std::size_t, std::size_t> sectionOf(const std::string& text, const std::string& key) {
    std::pair span(text.size(), text.size());
    for (const std::string_view line : splitLines(withoutByteOrderMark(text))) {
        const auto start = static_cast<std::size_t>(line.data() - text.data());
        const bool isBlank = trimmed(line).empty() || trimmed(line).starts_with('#');
        if (span.first == text.size() ? line.starts_with(key + ":")
                                      : line.starts_with(' ') || line.starts_with('-') || isBlank) {
            span = {std::min(span.first, start), isBlank ? span.second : start + line.size()};
        } else if (span.first < text.size()) {
            break;
        }
    }
    return span;
}

std::string withLastLineEnd(const std::string& text) {
    return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

} // namespace

void Mapping::takeRules(const Mapping& other) {
    std::tie(rules, guesses, topology, file) = std::tie(other.rules, other.guesses, other.topology, other.file);
    std::tie(corners, diagonalCost) = std::tie(other.corners, other.diagonalCost);
}

std::string terrainOf(const Feature& feature, const Mapping& mapping) {
    if (const auto mapped = mapping.features.find(feature.key); mapped != mapping.features.end()) {
        return mapped->second;
    }
    if (!feature.reading.terrain || (feature.reading.isGuess && !mapping.guesses)) {
        return "";
    }
    const auto renamed = mapping.renamed.find(feature.reading.terrain->name);
    return renamed != mapping.renamed.end() ? renamed->second : feature.reading.terrain->name;
}

Mapping parseMapping(const std::string& text, const QString& path) try {
    const yaml::Node root = yaml::parse(splitLines(withoutByteOrderMark(text)));
    const yaml::Record record({root, "the mapping file"},
                              {"terrains", "mapping", "rules", "guess", "topology", "corners", "diagonal_cost"});
    Mapping mapping{yaml::readTerrains(root)};
    if (const auto features = record.find("mapping")) {
        mapping.features = yaml::readFeatureTerrains(*features);
    }
    if (const auto rules = record.find("rules")) {
        mapping.rules = readRules(*rules);
    }
    mapping.guesses = !record.find("guess") || record["guess"].boolean();
    if (const auto topology = record.find("topology")) {
        const std::vector<std::string_view> names(Spelling<Topology>::names.begin(), Spelling<Topology>::names.end());
        mapping.topology = parseName<Topology>(topology->choice(names));
    }
    if (const auto corners = record.find("corners")) {
        const std::vector<std::string_view> names(Spelling<Corners>::names.begin(), Spelling<Corners>::names.end());
        mapping.corners = parseName<Corners>(corners->choice(names));
    }
    if (const auto cost = record.find("diagonal_cost")) {
        mapping.diagonalCost = cost->number(1, 2);
    }
    if (record.find("rules") || record.find("guess") || mapping.topology || mapping.corners || mapping.diagonalCost) {
        mapping.file = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    }
    return mapping;
} catch (const TextError& error) {
    throw FileError(path, error.line, error.what());
}

Mapping readMapping(const QString& path) {
    const std::string text = readFile(path);
    if (std::ranges::none_of(splitLines(withoutByteOrderMark(text)),
                             [](std::string_view line) { return line.starts_with("navkiln:"); })) {
        return parseMapping(text, path);
    }
    Mapping mapping = mappingOf(parseLevelFile(text, path).level);
    mapping.terrains = withoutArt(mapping.terrains);
    return mapping;
}

Mapping mappingOf(const Level& level) {
    const Source source = level.source.value_or(Source());
    Mapping mapping{level.terrains, source.mapping, source.renamedTerrains};
    if (const QString file = QString::fromStdString(source.rules); !file.isEmpty()) {
        const Mapping own = parseMapping(readFile(file), file);
        mapping.takeRules(own);
        mapping.terrains.insert(mapping.terrains.end(), own.terrains.begin(), own.terrains.end());
    }
    return mapping;
}

std::string withFeatures(const std::string& text, const Mapping& mapping) {
    std::string result = withLastLineEnd(text);
    const auto replace = [&](const char* key, const yaml::Node* value) {
        yaml::Node root = yaml::blockMap();
        if (value != nullptr) {
            root.add(key, *value);
        }
        const auto [start, end] = sectionOf(result, key);
        result.replace(start, end - start, value != nullptr ? yaml::membersText(root, 0, "\n") : "");
    };
    const Mapping typed = text.empty() ? Mapping() : parseMapping(text, {});
    if (withoutArt(mapping.terrains) != typed.terrains) {
        replace("terrains", yaml::entriesTree({.terrains = withoutArt(mapping.terrains)}, {}).find("terrains"));
    }
    if (const yaml::Node features = yaml::featureTerrainsNode(mapping.features); mapping.features != typed.features) {
        replace("mapping", &features);
    }
    return result;
}

std::string withRule(const std::string& text, const std::string& rule) {
    std::string result = withLastLineEnd(text);
    const auto [start, end] = sectionOf(result, "rules");
    const Lines lines = splitLines(std::string_view(result).substr(start, end - start));
    const auto first =
        std::ranges::find_if(lines, [](std::string_view line) { return trimmed(line).starts_with('-'); });
    return result.insert(end, (lines.empty() ? "rules:\n" : "") +
                                  std::string(first == lines.end() ? 2 : indentOf(*first), ' ') + "- " + rule + '\n');
}

} // namespace navkiln
