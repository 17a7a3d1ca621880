#pragma once

#include "core/formats/import/json_fields.h"
#include "core/formats/mapping/source_cache.h"

#include <memory>

// An LDtk project's files, and which levels it has. ldtk.cpp reads what is on one level.

namespace navkiln {

constexpr int mostLdtkPixels = 1 << 28;

/// A project, or the file of one of its levels.
struct LdtkFile {
    Fields root;
    std::shared_ptr<const std::map<std::string, int>> lines; ///< By `iid`.

    int lineOf(const Fields& owner) const {
        return lines->contains(owner.text("iid")) ? lines->at(owner.text("iid")) : 0;
    }
};

/// Throws FileError.
LdtkFile ldtkFile(const QString& path, SourceCache& cache);

/// With their names, which have the world in front where the project has several. Throws FileError.
std::vector<std::pair<std::string, Fields>> ldtkLevelsOf(const Fields& project);

/// An empty name means the only one. Throws FileError.
Fields ldtkLevelNamed(const Fields& project, const std::string& name);

} // namespace navkiln
