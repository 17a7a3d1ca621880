#include "core/formats/world/map_in_place.h"

#include "core/formats/mapping/interpreter.h"

namespace navkiln {

MapInPlace readMapInPlace(const QString& path, const Mapping& mapping, const SourceChoice& choice) {
    const SourceMap source = readSource(path, choice);
    Imported imported = levelFromSource(source, path, {.mapping = mapping, .isInPlace = true});
    return {{.path = source.file.isEmpty() ? path : source.file,
             .level = std::move(imported.level),
             .lines = {.entries = std::move(imported.lines), .rest = std::max(source.line, 1)}},
            std::move(imported.decisions),
            QStringList(path) + source.otherFiles,
            source.origin};
}

std::vector<std::string> tallySentences(const Decisions& decisions) {
    std::vector<std::string> sentences;
    sentences.reserve(decisions.tallies.size() + 1);
    for (const auto& [subject, counts] : decisions.tallies) {
        sentences.push_back(subject + ": " + talliedText(counts) + ".");
    }
    if (!decisions.idleRules.empty()) {
        sentences.push_back(idleRulesText(decisions.idleRules) + ".");
    }
    return sentences;
}

} // namespace navkiln
