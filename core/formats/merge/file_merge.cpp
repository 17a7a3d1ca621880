#include "core/formats/merge/file_merge.h"

#include "core/formats/files.h"
#include "core/formats/level_file.h"
#include "core/formats/merge/line_merge.h"
#include "core/formats/yaml/file_parts.h"
#include "core/formats/yaml/parse.h"
#include "core/formats/yaml/source_text.h"

namespace navkiln {
namespace {

/// Git hands over copies in other places, whose image paths still start from the level's own folder.
LevelFile versionOf(const std::string& text, const QString& path, const QString& levelPath) {
    try {
        return parseLevelFile(text, levelPath);
    } catch (const FileError&) {
        return parseLevelFile(text, path); // Throws the same, under its own name.
    }
}

/// Without the bake, and with the given line ends.
std::string levelPart(const std::string& text, std::string_view eol) {
    const yaml::FileParts parts = yaml::splitLevelText(text);
    std::string part;
    for (const std::string_view line : parts.level) {
        part.append(withoutLineEnd(line)).append(eol);
    }
    return part;
}

std::vector<std::string> commentsIn(const std::string& text) {
    const Lines lines = yaml::splitLevelText(text).level;
    return yaml::SourceText(lines, yaml::parse(lines)).comments();
}

} // namespace

MergedFile mergeLevelFiles(const QString& basePath, const QString& ourPath, const QString& theirPath) {
    const std::string baseText = readFile(basePath);
    const LevelFile ours = readLevelFile(ourPath);
    const LevelFile theirs = versionOf(readFile(theirPath), theirPath, ourPath);
    const auto base = baseText.empty() ? std::nullopt : std::optional(versionOf(baseText, basePath, ourPath).level);
    const MergedLevels levels = mergeLevels(base, ours.level, theirs.level, QFileInfo(ourPath).absoluteDir());
    MergedFile merged{.conflicts = levels.conflicts};

    // The text to lay the merged level over: a merge by lines carries their comments, where it gives a level at all.
    const yaml::FileParts parts = yaml::splitLevelText(ours.text);
    const std::string ourText = levelPart(ours.text, parts.eol);
    LevelFile frame = parseLevelFile(std::string(parts.byteOrderMark) + ourText, ourPath);
    try {
        const std::string byLines =
            mergeLines(base ? levelPart(baseText, parts.eol) : ourText, ourText, levelPart(theirs.text, parts.eol));
        frame = parseLevelFile(std::string(parts.byteOrderMark) + byLines, ourPath);
    } catch (const FileError&) { // NOLINT(bugprone-empty-catch)
        // Ours alone will do, and a lost comment is reported below.
    }
    merged.text = levelText(levels.ours, nullptr, ourPath, &frame).text;

    std::vector<std::string> known = commentsIn(merged.text);
    std::ranges::move(base ? commentsIn(baseText) : std::vector<std::string>(), std::back_inserter(known));
    for (const LevelFile* side : {&ours, &theirs}) {
        for (const std::string& comment : commentsIn(side->text)) {
            if (std::ranges::count(known, comment) == 0) {
                merged.warnings.push_back("the comment " + shown(comment) +
                                          " has lost its place, and is now at the end");
                known.push_back(comment);
            }
        }
    }
    const std::size_t strays = merged.warnings.size();

    if (!merged.conflicts.empty()) {
        merged.text =
            withConflictMarkers(merged.text, levelText(levels.theirs, nullptr, ourPath, &frame).text, parts.eol);
    }
    for (const std::string& comment : std::span(known).last(strays)) {
        merged.text.append(comment).append(parts.eol);
    }
    if (!merged.conflicts.empty() || (!ours.bake && !theirs.bake)) {
        merged.text += yaml::joined(parts.baked) + yaml::joined(parts.ending);
        return merged;
    }
    const LevelFile unbaked = parseLevelFile(merged.text + yaml::joined(parts.ending), ourPath);
    try {
        merged.text = textWithBake(unbaked, bakeLevel(unbaked.level).bake);
    } catch (const BakeFailure& failure) {
        merged.text = textWithBake(unbaked, ours.bake ? *ours.bake : *theirs.bake);
        merged.warnings.push_back(std::string("the bake is left stale. ") + failure.what());
    }
    return merged;
}

} // namespace navkiln
