#pragma once

#include "core/formats/merge/level_merge.h"

namespace navkiln {

struct MergedFile {
    std::string text; ///< With git's markers around each conflict.
    std::vector<MergeConflict> conflicts;
    std::vector<std::string> warnings;
    bool isByLines = false; ///< A version could not be read as a level, so the text may not be one.
};

/// Merges three versions of a level file, keeping the comments of both sides, and bakes the result if either was baked.
/// An empty base means that both sides added the file. Git hands over copies in other places, so the paths inside all
/// three start from the folder of `levelPath`, which is `ourPath` when empty. Throws FileError for a file that cannot
/// be opened or is not text.
MergedFile mergeLevelFiles(const QString& basePath, const QString& ourPath, const QString& theirPath,
                           const QString& levelPath = {});

} // namespace navkiln
