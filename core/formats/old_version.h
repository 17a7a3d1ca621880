#pragma once

#include "core/formats/level_file.h"

// Reading a copy of a level to compare it with another. Both calls throw FileError.

namespace navkiln {

/// git hands versions over as copies outside the game's folder. An old one then takes the definitions of the new one,
/// and a new one that needs any takes those of the current folder.
LevelFile readVersion(const QString& path, const LevelFile* newer);

/// An old version is often a copy in another folder, whose paths still start from the level's own.
Level oldVersion(const LevelFile& old, const LevelFile& current);

} // namespace navkiln
