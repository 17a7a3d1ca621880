#pragma once

#include "core/level/level.h"

#include <QDir>

namespace navkiln {

struct MergeConflict {
    std::string what; ///< A clause: "both sides changed `at` of markers/exit".
    std::vector<Cell> cells;
};

/// Both levels have every change that conflicts with nothing. Where there is a conflict, each has its own side's.
struct MergedLevels {
    Level ours;
    Level theirs;
    std::vector<MergeConflict> conflicts;
};

/// Merges by cell, by tile, and by the members of each named entry. It follows one side's renames and resize.
/// `base` is absent when both sides added the level. Image paths are compared from `folder`.
MergedLevels mergeLevels(const std::optional<Level>& base, const Level& ours, const Level& theirs, const QDir& folder);

} // namespace navkiln
