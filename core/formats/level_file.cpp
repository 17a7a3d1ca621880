#include "core/formats/level_file.h"

#include "core/formats/yaml/baked_section.h"
#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/file_parts.h"
#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/level_writer.h"
#include "core/formats/yaml/parse.h"
#include "core/formats/yaml/properties.h"
#include "core/formats/yaml/rows.h"

#include <QFileInfo>

namespace navkiln {
namespace {

QDir folderOf(const QString& path) {
    return QFileInfo(path).absoluteDir();
}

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

} // namespace

LevelFile parseLevelFile(std::string text, const QString& path) try {
    LevelFile file{path, std::move(text)};
    const yaml::FileParts parts = yaml::splitLevelText(file.text);
    const yaml::Node root = yaml::parse(parts.level);
    file.level = yaml::readLevel(root, folderOf(path));
    file.lines = yaml::entryLines(root);
    for (const yaml::Row& row : yaml::readRows({*root.find("cells"), "`cells`"}, file.level.grid.height)) {
        file.rowLines.push_back(row.line);
    }
    if (!parts.baked.empty()) {
        file.bake = std::make_shared<const Bake>(yaml::readBakedSection(parts.baked));
        file.bakedLine = static_cast<int>(parts.level.size()) + 1;
    }
    return file;
} catch (const TextError& error) {
    throw FileError(path, error.line, error.what());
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
    return assembled(parts, yaml::joined(parts.level), yaml::bakedSectionText(bake, parts.indent, parts.eol),
                     file.path);
}

LevelText levelText(const Level& level, const Bake* bake, const QString& path, const LevelFile* original) try {
    const yaml::FileParts parts = original ? yaml::splitLevelText(original->text) : yaml::FileParts();
    const yaml::LevelWriter writer(level, folderOf(path), parts);
    LevelText result = !original || (parts.bracketed && bake)
                           ? writer.fresh()
                           : writer.edited(original->level, folderOf(original->path));
    std::string baked = yaml::joined(parts.baked);
    if (!original || !bake || !original->bake || *bake != *original->bake) {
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
