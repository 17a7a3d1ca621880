#pragma once

#include "core/formats/import/import.h"
#include "core/formats/level_file.h"

namespace navkiln {

/// Another tool's map as a level that is only looked at.
struct MapInPlace {
    LevelFile file; ///< With no text. Its path is that of the file which holds its objects.
    Decisions decisions;
    QStringList filesRead;
    Cell origin; ///< The map's own coordinates of [0, 0].
};

/// Decodes no image. Throws FileError.
MapInPlace readMapInPlace(const QString& path, const Mapping& mapping, const SourceChoice& choice = {});

/// A sentence for each tally, and one for the idle rules.
std::vector<std::string> tallySentences(const Decisions& decisions);

} // namespace navkiln
