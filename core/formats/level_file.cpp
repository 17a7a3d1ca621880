#include "core/formats/level_file.h"

#include "core/formats/yaml/baked_section.h"
#include "core/formats/yaml/baked_typing.h"
#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/file_parts.h"
#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/level_tree.h"
#include "core/formats/yaml/parse.h"
#include "core/formats/yaml/properties.h"
#include "core/formats/yaml/rows.h"
#include "core/formats/yaml/splice.h"
#include "core/level/edits/sharing.h"

#include <QFileInfo>

#include <set>

namespace navkiln {
namespace {

QDir folderOf(const QString& path) {
    return QFileInfo(path).absoluteDir();
}

/// Writes the part of a file above `baked`, and gives only a text that reads back as the level. Throws TextError
/// for a level that no file can hold. Its arguments must outlive it.
class LevelWriter {
public:
    /// `original` has no lines when the level has never been in a file.
    LevelWriter(const Level& level, const QDir& folder, const yaml::FileParts& original, bool isSelfContained = false)
        : level_(level), folder_(folder), original_(original), written_(yaml::parse(original.level)),
          shared_(isSelfContained ? std::nullopt : std::optional(sharedPart(level))), tidy_(treeOf(level, folder)) {}

    LevelText fresh() const { return verified(yaml::membersText(tidy_, original_.indent, original_.eol)); }

    /// The original with as little rewritten as can be. `before` is the level that it holds.
    LevelText edited(const Level& before, const QDir& beforeFolder) const {
        yaml::Node tidyBefore = treeOf(before, beforeFolder);
        if (tidyBefore == tidy_) {
            return {yaml::joined(original_.level)};
        }
        // Any save that changes the file lists the shared entries too, which fixes their glyphs and their order.
        tidyBefore = yaml::withSharedStubs(std::move(tidyBefore), &written_);
        const yaml::Change change{&written_, &tidyBefore, &tidy_};
        if (written_.block) {
            const yaml::SourceText source(original_.level, written_);
            for (const yaml::Rewrite rewrite :
                 {yaml::Rewrite::Edits, yaml::Rewrite::Aliases, yaml::Rewrite::Sections}) {
                try {
                    return verified(yaml::splice(source, change, rewrite, original_.eol));
                } catch (const TextError&) {
                    continue;
                }
            }
        }
        return fresh();
    }

private:
    yaml::Node treeOf(const Level& level, const QDir& folder) const {
        yaml::Node tree = yaml::levelTree(level, folder, written_);
        return shared_ ? yaml::withSharedStubs(std::move(tree)) : std::move(tree);
    }

    LevelText verified(std::string text) const {
        const Lines lines = splitLines(text);
        const yaml::Node root = yaml::parse(lines);
        // A level may differ from what is read back in what a file does not keep, such as a `..` in a path.
        if (const Level read = yaml::readLevel(root, folder_, shared_ ? &*shared_ : nullptr);
            read != level_ && treeOf(read, folder_) != tidy_) {
            throw TextError(0, "its text reads back as another level");
        }
        const std::vector<std::string> comments = yaml::SourceText(lines, root).comments();
        std::multiset<std::string_view> unmatched(comments.begin(), comments.end());
        std::vector<std::string> lost;
        for (std::string& comment : yaml::SourceText(original_.level, written_).comments()) {
            if (!unmatched.extract(comment)) {
                lost.push_back(std::move(comment));
            }
        }
        return {std::move(text), std::move(lost)};
    }

    const Level& level_;
    QDir folder_;
    const yaml::FileParts& original_;
    yaml::Node written_;
    std::optional<Level> shared_;
    yaml::Node tidy_;
};

/// The whole file, with other text for its level and its bake.
std::string assembled(const yaml::FileParts& parts, std::string_view level, std::string_view baked,
                      const QString& path) {
    const std::string ending = yaml::joined(parts.ending);
    std::string text(parts.byteOrderMark);
    text.reserve(level.size() + baked.size() + ending.size() + 8);
    text += level;
    for (const std::string_view part : {baked, std::string_view(ending)}) {
        if (!part.empty() && !text.ends_with('\n')) {
            text += text.ends_with('\r') ? "\n" : parts.eol;
        }
        text += part;
    }
    if (std::ssize(text) > maxFileBytes) {
        throw FileError(path, 0, "the level would be larger than the limit of 512 MiB");
    }
    return text;
}

LevelFile parsedWith(std::string text, const QString& path, const Level* definitions) try {
    LevelFile file{path, std::move(text)};
    const yaml::FileParts parts = yaml::splitLevelText(file.text);
    const yaml::Node root = yaml::parse(parts.level);
    file.level = yaml::readLevel(root, folderOf(path), definitions);
    file.lines.entries = yaml::entryLines(root);
    for (const yaml::Row& row : yaml::readRows({*root.find("cells"), "`cells`"}, file.level.grid.height)) {
        file.lines.rows.push_back(row.line);
    }
    if (!parts.baked.empty()) {
        file.bake = std::make_shared<const Bake>(yaml::readBakedSection(parts.baked));
        file.lines.rest = static_cast<int>(parts.level.size()) + 1;
    }
    return file;
} catch (const TextError& error) {
    throw FileError(path, error.line, error.what());
}

} // namespace

LevelFile parseLevelFile(std::string text, const QString& path) {
    return parseLevelFile(std::move(text), path, findDefinitions(folderOf(path)));
}

LevelFile parseLevelFile(std::string text, const QString& path, std::shared_ptr<const Definitions> definitions) {
    static const Level nothing = sharedPart({});
    LevelFile file = parsedWith(std::move(text), path, definitions ? &definitions->entries : &nothing);
    file.definitions = std::move(definitions);
    return file;
}

LevelFile parseSelfContained(std::string text, const QString& path) {
    return parsedWith(std::move(text), path, nullptr);
}

std::string selfContainedText(const Level& level, const Bake* bake, const QString& path) try {
    const yaml::FileParts parts;
    return assembled(parts, LevelWriter(level, folderOf(path), parts, true).fresh().text,
                     bake ? yaml::bakedSectionText(*bake, parts.indent, parts.eol) : "", path);
} catch (const TextError& error) {
    throw FileError(path, 0, std::string("the level cannot be copied: ") + error.what());
}

LevelFile readLevelFile(const QString& path) {
    return parseLevelFile(readFile(path), path);
}

std::string textWithBake(const LevelFile& file, const Bake& bake) {
    const yaml::FileParts parts = yaml::splitLevelText(file.text);
    if (parts.bracketed) {
        throw FileError(file.path, 1,
                        "`baked` cannot be added to a level that is written as one {...}; "
                        "start each top-level key on a line of its own, or bake and save it in the editor");
    }
    yaml::requireNothingTypedInBake(parts, file.path);
    return assembled(parts, yaml::joined(parts.level), yaml::bakedSectionText(bake, parts.indent, parts.eol),
                     file.path);
}

LevelText levelText(const Level& level, const Bake* bake, const QString& path, const LevelFile* original) try {
    const yaml::FileParts parts = original ? yaml::splitLevelText(original->text) : yaml::FileParts();
    const LevelWriter writer(level, folderOf(path), parts);
    LevelText result = !original || (parts.bracketed && bake)
                           ? writer.fresh()
                           : writer.edited(original->level, folderOf(original->path));
    std::string baked = yaml::joined(parts.baked);
    if (!original || !bake || !original->bake || *bake != *original->bake) {
        yaml::requireNothingTypedInBake(parts, original ? original->path : path);
        baked = bake ? yaml::bakedSectionText(*bake, parts.indent, parts.eol) : "";
        std::ranges::move(yaml::bakedComments(parts.baked), std::back_inserter(result.lostComments));
    }
    result.text = assembled(parts, result.text, baked, path);
    return result;
} catch (const TextError& error) {
    throw FileError(path, 0,
                    std::string("the level cannot be saved, because it would not open again: ") + error.what());
}

std::string propertiesText(const Property& properties) {
    const yaml::Node node = yaml::propertyNode(properties);
    if (properties.absent()) {
        return {};
    }
    return node.keys.empty() || !node.tag.empty() ? yaml::flowText(node) + "\n" : yaml::membersText(node, 0, "\n");
}

Property parseProperties(const std::string& text) try {
    return yaml::propertyOf(yaml::parse(splitLines(text)));
} catch (const TextError& error) {
    throw FileError("properties", error.line, error.what());
}

} // namespace navkiln
