#include "core/formats/merge/file_merge.h"

#include "core/formats/files.h"
#include "core/formats/level_file.h"
#include "core/formats/merge/line_merge.h"
#include "core/formats/yaml/baked_section.h"
#include "core/formats/yaml/file_parts.h"
#include "core/formats/yaml/parse.h"
#include "core/formats/yaml/source_text.h"
#include "core/level/versions/shift.h"

#include <set>
#include <unordered_set>

namespace navkiln {
namespace {

/// One of the three files.
struct Version {
    Version(const QString& path, const QString& levelPath, const std::shared_ptr<const Definitions>& shared)
        : text(readFile(path)), definitions(shared) {
        if (text.find('\0') != std::string::npos) {
            throw FileError(path, 0, "this is not UTF-8 text, so it cannot be merged");
        }
        try {
            LevelFile read = parseLevelFile(text, levelPath, definitions);
            if (read.bake) {
                textWithBake(read, {}); // Refuses if baking again would destroy someone's typing.
            }
            file = std::move(read);
        } catch (const FileError& error) {
            fault = FileError(path, error.line, error.cause).what();
        }
    }

    /// A text that cannot be cut is all level.
    yaml::FileParts parts() const {
        try {
            return yaml::splitLevelText(text);
        } catch (const TextError&) {
            return {.level = splitLines(text)};
        }
    }

    std::string text;
    std::shared_ptr<const Definitions> definitions;
    std::optional<LevelFile> file;
    std::string fault; ///< Why there is no `file`.
};

std::string withLineEnds(const Lines& lines, std::string_view eol) {
    std::string text;
    for (const std::string_view line : lines) {
        text.append(withoutLineEnd(line)).append(eol);
    }
    return text;
}

/// Those above and below the bake.
std::vector<std::string> commentsIn(const yaml::FileParts& parts) {
    std::vector<std::string> comments = yaml::SourceText(parts.level, yaml::parse(parts.level)).comments();
    std::ranges::move(yaml::SourceText(parts.ending, {}).comments(), std::back_inserter(comments));
    return comments;
}

/// Its arguments must outlive it.
class FileMerger {
public:
    FileMerger(const Version& base, const Version& ours, const Version& theirs, const QString& path)
        : base_(base), ours_(ours), theirs_(theirs), path_(path), parts_(ours.parts()) {}

    MergedFile asLevels() const {
        const auto base = base_.file ? std::optional(base_.file->level) : std::nullopt;
        const MergedLevels levels =
            mergeLevels(base, ours_.file->level, theirs_.file->level, QFileInfo(path_).absoluteDir());
        const LevelFile frame = commentFrame();
        MergedFile merged{levelText(levels.ours, nullptr, path_, &frame).text, levels.conflicts};
        const std::string strays = strayComments(merged);
        if (!merged.conflicts.empty()) {
            merged.text =
                withConflictMarkers(merged.text, levelText(levels.theirs, nullptr, path_, &frame).text, parts_.eol);
        }
        merged.text += strays;
        finish(merged);
        return merged;
    }

    MergedFile byLines(const std::string& reason) const {
        MergedFile merged{.warnings = {"merged line by line, because of " + reason}, .isByLines = true};
        if (!ours_.file || !theirs_.file) {
            takeLines(merged, base_.text, ours_.text, theirs_.text);
            return merged;
        }
        // Two levels: their bakes need not conflict, and the result must be a level too.
        takeLines(merged, levelPart(base_), levelPart(ours_), levelPart(theirs_));
        if (const std::string fault = merged.conflicts.empty() ? faultOfLines(merged.text) : ""; !fault.empty()) {
            merged.conflicts.push_back({fault});
            merged.text = withConflictMarkers(levelPart(ours_), levelPart(theirs_), parts_.eol);
        }
        merged.text.insert(0, parts_.byteOrderMark);
        finish(merged);
        return merged;
    }

private:
    std::string levelPart(const Version& version) const { return withLineEnds(version.parts().level, parts_.eol); }

    /// What comes after the bake.
    std::string ending() const {
        const auto of = [&](const Version& version) { return withLineEnds(version.parts().ending, parts_.eol); };
        return mergeLines(of(base_), of(ours_), of(theirs_));
    }

    /// The text to lay the merged level over: a merge by lines carries their comments, where it gives a level at all.
    LevelFile commentFrame() const {
        const std::string mark(parts_.byteOrderMark);
        try {
            return parseLevelFile(
                mark + mergeLines(levelPart(base_.file ? base_ : ours_), levelPart(ours_), levelPart(theirs_)), path_,
                ours_.definitions);
        } catch (const FileError&) {
            return parseLevelFile(mark + levelPart(ours_), path_, ours_.definitions);
        }
    }

    /// Whether a side has a line with a `#` that is new and not in the text. It is far quicker than finding comments.
    bool mayLackComments(const std::string& text) const {
        std::unordered_set<std::string_view> known;
        for (const Lines& lines : {splitLines(text), base_.parts().level}) {
            std::ranges::transform(lines, std::inserter(known, known.end()), withoutLineEnd);
        }
        const auto isMissing = [&](std::string_view line) {
            return line.find('#') != std::string_view::npos && !known.contains(withoutLineEnd(line));
        };
        return std::ranges::any_of(splitLines(ours_.text), isMissing) ||
               std::ranges::any_of(splitLines(theirs_.text), isMissing);
    }

    /// The lines of the comments that a side added and the merged text lacks. Each gets a warning.
    std::string strayComments(MergedFile& merged) const {
        const std::string text = merged.text + ending();
        if (!mayLackComments(text)) {
            return {};
        }
        std::set<std::string> known;
        for (const yaml::FileParts& parts : {yaml::splitLevelText(text), base_.parts()}) {
            std::ranges::move(commentsIn(parts), std::inserter(known, known.end()));
        }
        std::string strays;
        for (const yaml::FileParts& parts : {parts_, theirs_.parts()}) {
            std::vector<std::string> comments = commentsIn(parts);
            std::ranges::move(yaml::bakedComments(parts.baked), std::back_inserter(comments));
            for (const std::string& comment : comments) {
                if (known.insert(comment).second) {
                    merged.warnings.push_back("the comment " + shown(comment) +
                                              " has lost its place, and is now at the end");
                    strays.append(comment).append(parts_.eol);
                }
            }
        }
        return strays;
    }

    void takeLines(MergedFile& merged, std::string_view base, std::string_view ours, std::string_view theirs) const {
        MarkedText marked = mergeLinesWithMarkers(base, ours, theirs, parts_.eol);
        merged.text = std::move(marked.text);
        for (const int line : marked.conflictLines) {
            merged.conflicts.push_back({"both sides changed the lines at line " + std::to_string(line)});
        }
    }

    /// Why a clean merge by lines of two levels cannot be trusted; empty if it can.
    std::string faultOfLines(const std::string& text) const {
        const Shift shift = findShift(ours_.file->level, theirs_.file->level);
        if (ours_.file->level.grid.bounds() != theirs_.file->level.grid.bounds() || !shift.isCertain ||
            shift.by != Cell()) {
            return "one side resized or moved the map, which a merge by lines cannot follow";
        }
        try {
            parseLevelFile(text, path_, ours_.definitions);
            return {};
        } catch (const FileError& error) {
            return "the changes do not fit together: " + error.cause;
        }
    }

    /// Adds the bake and what follows it.
    void finish(MergedFile& merged) const {
        const std::shared_ptr<const Bake>& old = ours_.file->bake ? ours_.file->bake : theirs_.file->bake;
        if (!merged.conflicts.empty() || !old) {
            merged.text += withLineEnds(parts_.baked, parts_.eol) + ending();
            return;
        }
        const LevelFile unbaked = parseLevelFile(merged.text, path_, ours_.definitions);
        if (ours_.definitions) {
            merged.warnings.emplace_back(
                "the level has shared definitions; bake it again if this merge changes them too");
        }
        try {
            merged.text = textWithBake(
                unbaked, ours_.definitions && ours_.definitions->hasStandIns ? *old : bakeLevel(unbaked.level).bake);
        } catch (const BakeFailure& failure) {
            merged.text = textWithBake(unbaked, *old);
            merged.warnings.push_back(std::string("the bake is left stale. ") + failure.what());
        }
        merged.text += ending();
    }

    const Version& base_;
    const Version& ours_;
    const Version& theirs_;
    const QString& path_;
    yaml::FileParts parts_; ///< Ours.
};

/// git has not merged the definitions file yet, and may have left conflict markers in it.
std::shared_ptr<const Definitions> definitionsFor(const QStringList& versions, const QString& levelPath) {
    std::shared_ptr<const Definitions> definitions;
    try {
        definitions = findDefinitions(QFileInfo(levelPath).absoluteDir());
    } catch (const FileError&) {
        definitions = nullptr;
    }
    for (const QString& version : versions) {
        if (const std::string text = readFile(version); text.find("shared") != std::string::npos) {
            definitions = withStandIns(definitions, text);
        }
    }
    return definitions;
}

} // namespace

MergedFile mergeLevelFiles(const QString& basePath, const QString& ourPath, const QString& theirPath,
                           const QString& levelPath) {
    const QString path = levelPath.isEmpty() ? ourPath : levelPath;
    const std::shared_ptr<const Definitions> definitions = definitionsFor({basePath, ourPath, theirPath}, path);
    const Version base(basePath, path, definitions);
    const Version ours(ourPath, path, definitions);
    const Version theirs(theirPath, path, definitions);
    const FileMerger merger(base, ours, theirs, path);
    for (const Version* version : {&ours, &theirs, &base}) {
        if (!version->file && (version != &base || !base.text.empty())) {
            return merger.byLines(version->fault);
        }
    }
    try {
        return merger.asLevels();
    } catch (const FileError& error) {
        return {withConflictMarkers(ours.text, theirs.text, ours.parts().eol), {{error.cause}}};
    }
}

} // namespace navkiln
