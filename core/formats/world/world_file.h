#pragma once

#include "core/formats/files.h"
#include "core/world/world.h"

namespace navkiln {

/// The value of `navkiln_world`.
constexpr int worldFormatVersion = 1;
constexpr int farthestCorner = 1 << 24;

/// What the text of a world file says, before any other file is read.
struct WorldFile {
    struct Listed {
        QString path; ///< As it was typed. It may be a pattern.
        int line = 0;
    };

    QString path;
    World world; ///< With no levels. The levels of an acceptance may be patterns.
    std::vector<Listed> levels;
    std::vector<Listed> includes;
    std::optional<Listed> mapping;
    std::map<std::string, Cell> layout;
    int layoutLine = 0;

    QDir folder() const { return QFileInfo(path).absoluteDir(); }
    /// One of the files that it lists, by the way from the working folder if its own path goes that way.
    QString shownPath(const QString& absolute) const;
};

/// Throws FileError.
WorldFile parseWorldFile(const std::string& text, const QString& path);
/// A file that a world includes. Throws FileError.
std::vector<WorldPortal> parsePortalFile(const std::string& text, const QString& path);

} // namespace navkiln
