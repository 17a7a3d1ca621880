#include "core/formats/definitions.h"

#include "core/formats/files.h"
#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/file_parts.h"
#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/level_tree.h"
#include "core/formats/yaml/parse.h"
#include "core/formats/yaml/splice.h"
#include "core/level/edits/sharing.h"

namespace navkiln {
namespace {

/// The old text with as little rewritten as can be.
std::string definitionsText(const Level& entries, const Definitions& old) {
    const QDir folder = QFileInfo(old.path).absoluteDir();
    const yaml::FileParts parts = yaml::splitLevelText(old.text);
    const yaml::Node written = yaml::parse(parts.level);
    const yaml::Node before = yaml::definitionsTree(old.entries, folder);
    const yaml::Node after = yaml::definitionsTree(entries, folder);
    const auto readBack = [&](const std::string& text) {
        return yaml::definitionsTree(yaml::readDefinitions(yaml::parse(splitLines(text)), folder), folder);
    };
    const auto whole = [&](const std::string& text) {
        return std::string(parts.byteOrderMark) + text + yaml::joined(parts.ending);
    };
    for (const yaml::Rewrite rewrite : {yaml::Rewrite::Edits, yaml::Rewrite::Aliases, yaml::Rewrite::Sections}) {
        try {
            const std::string text = written.block ? yaml::splice(yaml::SourceText(parts.level, written),
                                                                  {&written, &before, &after}, rewrite, parts.eol)
                                                   : "";
            if (readBack(text) == after) {
                return whole(text);
            }
        } catch (const TextError&) {
            continue;
        }
    }
    const std::string text = yaml::membersText(after, 0, parts.eol);
    readBack(text);
    return whole(text);
}

} // namespace

QString definitionsPathFor(const QDir& folder) {
    for (QString path = QDir::cleanPath(folder.absolutePath());; path = QFileInfo(path).path()) {
        const QDir here(path);
        if (here.exists(yaml::definitionsFileName)) {
            return here.filePath(yaml::definitionsFileName);
        }
        if (here.exists(".git") || QFileInfo(path).path() == path) {
            return {};
        }
    }
}

std::shared_ptr<const Definitions> findDefinitions(const QDir& folder) {
    const QString path = definitionsPathFor(folder);
    if (path.isEmpty()) {
        return nullptr;
    }
    auto found = std::make_shared<Definitions>(Definitions{path, readFile(path)});
    try {
        found->entries =
            yaml::readDefinitions(yaml::parse(yaml::splitLevelText(found->text).level), QFileInfo(path).absoluteDir());
    } catch (const TextError& error) {
        throw FileError(path, error.line, error.what());
    }
    return found;
}

QString saveSharedEdits(const Level& level, const Level& known, const QDir& folder) {
    const Level nothing = sharedPart({});
    if (sharedPart(level) == nothing) {
        return {};
    }
    const std::shared_ptr<const Definitions> found = findDefinitions(folder);
    const Definitions old =
        found ? *found : Definitions{folder.absoluteFilePath(yaml::definitionsFileName), "", nothing};
    const Level entries = withSharedEdits(old.entries, level, known);
    if (entries == old.entries) {
        return {};
    }
    try {
        writeFile(old.path, definitionsText(entries, old));
    } catch (const TextError& error) {
        throw FileError(old.path, 0,
                        std::string("the definitions cannot be saved, because they would not open again: ") +
                            error.what());
    }
    return old.path;
}

} // namespace navkiln
