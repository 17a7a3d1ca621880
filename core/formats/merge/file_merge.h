#pragma once

#include "core/formats/merge/level_merge.h"

namespace navkiln {

struct MergedFile {
    std::string text; ///< With git's markers around each conflict.
    std::vector<MergeConflict> conflicts;
    std::vector<std::string> warnings;
};

/// Merges three versions of a level file, keeping the comments of both sides, and bakes the result if either was baked.
/// An empty base means that both sides added the file. Throws FileError.
MergedFile mergeLevelFiles(const QString& basePath, const QString& ourPath, const QString& theirPath);

} // namespace navkiln
