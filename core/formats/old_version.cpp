#include "core/formats/old_version.h"

#include "core/level/schema/paths.h"

#include <QDir>
#include <QFileInfo>

namespace navkiln {

LevelFile readVersion(const QString& path, const LevelFile* newer) {
    if (newer != nullptr && definitionsPathFor(QFileInfo(path).absoluteDir()).isEmpty()) {
        const std::string text = readFile(path);
        return parseLevelFile(text, path, newer->definitions ? withStandIns(newer->definitions, text) : nullptr);
    }
    try {
        return readLevelFile(path);
    } catch (const FileError&) {
        if (!definitionsPathFor(QFileInfo(path).absoluteDir()).isEmpty() ||
            definitionsPathFor(QDir::current()).isEmpty()) {
            throw;
        }
        return parseLevelFile(readFile(path), path, findDefinitions(QDir::current()));
    }
}

Level oldVersion(const LevelFile& old, const LevelFile& current) {
    const std::set<std::string> paths = schema::pathsIn(current.level);
    const auto sharedPaths = [&](const Level& level) {
        return std::ranges::count_if(schema::pathsIn(level),
                                     [&](const std::string& path) { return paths.contains(path); });
    };
    if (sharedPaths(old.level) == std::ssize(paths)) {
        return old.level;
    }
    const Level beside = parseLevelFile(old.text, current.path, old.definitions).level;
    return sharedPaths(beside) > sharedPaths(old.level) ? beside : old.level;
}

} // namespace navkiln
