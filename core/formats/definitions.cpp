#include "core/formats/definitions.h"

#include "core/formats/files.h"
#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/file_parts.h"
#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/level_tree.h"
#include "core/formats/yaml/parse.h"
#include "core/formats/yaml/splice.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/sharing.h"
#include "core/level/entries.h"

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

std::shared_ptr<const Definitions> withStandIns(const std::shared_ptr<const Definitions>& definitions,
                                                std::string_view levelText) try {
    Definitions more = definitions ? *definitions : Definitions{.entries = sharedPart({})};
    const yaml::Node root = yaml::parse(yaml::splitLevelText(levelText).level);
    for (const Section section : sharedSections) {
        const yaml::Node* listed = root.find(nameOf(section));
        for (std::size_t index = 0; listed != nullptr && index < listed->keys.size(); ++index) {
            const std::string& name = listed->keys[index].text;
            if (const yaml::Node* flag = listed->items[index].find("shared");
                flag != nullptr && flag->text == "true" && indexOfEntry(more.entries, {section, name}) < 0) {
                visitSection(more.entries, section, [&](auto& entries) { entries.emplace_back().name = name; });
                more.hasStandIns = true;
            }
        }
    }
    setAllShared(more.entries, true);
    std::ranges::for_each(more.entries.tilesets, [](Tileset& tileset) {
        tileset.image =
            tileset.image.empty() && tileset.images.empty() ? std::string(builtinImagePrefix) : tileset.image;
    });
    return more.hasStandIns ? std::make_shared<const Definitions>(std::move(more)) : definitions;
} catch (const TextError&) {
    return definitions;
}

QString saveSharedEdits(const Level& level, const Level& known, const QDir& folder) {
    const Level nothing = sharedPart({});
    if (sharedPart(level) == nothing) {
        return {};
    }
    const std::shared_ptr<const Definitions> found = findDefinitions(folder);
    const Definitions old =
        found ? *found : Definitions{folder.absoluteFilePath(yaml::definitionsFileName), "", nothing};
    try {
        const Level entries = withSharedEdits(old.entries, level, known);
        if (entries == old.entries) {
            return {};
        }
        writeFile(old.path, definitionsText(entries, old));
    } catch (const EditRefused& refusal) {
        throw FileError(old.path, 0, refusal.what());
    } catch (const TextError& error) {
        throw FileError(old.path, 0,
                        std::string("the definitions cannot be saved, because they would not open again: ") +
                            error.what());
    }
    return old.path;
}

} // namespace navkiln
