#pragma once

#include <QStringList>

namespace navkiln {

enum class FileKind { Other, Level, World, Map, TiledWorld };

/// By its extension and the look of its text, so that a broken level is still a level. A Map is Tiled's or LDtk's.
FileKind kindOfFile(const QString& path);

constexpr int deepestPattern = 32;
constexpr qsizetype mostFilesSearched = 200'000;

bool isPattern(const QString& path);
/// The files that a pattern matches from a folder, sorted. `*`, `?` and `[a-z]` stay within a name, and `**` is any
/// number of folders. Throws TextError, with no line, past the limits.
QStringList filesMatching(const QString& folder, const QString& pattern);

} // namespace navkiln
