#pragma once

#include "core/formats/mapping/source_cache.h"
#include "core/formats/world/world_file.h"

#include <QPoint>

namespace navkiln {

/// A level of a world, before it is read.
struct ListedLevel {
    std::string name;
    QString file; ///< Absolute.
    bool isInPlace = false;
    std::string ldtkLevel;
    std::optional<QPoint> pixels; ///< Where another tool's layout puts it.
    int plane = 0;
    QString layoutFile; ///< The Tiled world that says so.
};

/// The files of one entry of `levels` or `include`. Throws FileError when there are none.
QStringList listedFiles(const WorldFile& world, const WorldFile::Listed& entry);

/// Sorted by name. Adds to the world's `missingMaps`. Throws FileError.
std::vector<ListedLevel> listLevels(WorldFile& world, SourceCache& cache);

} // namespace navkiln
