#pragma once

#include "core/formats/level_file.h"

namespace navkiln {

/// The levels that are built into the program. They have no paths, so each opens as an untitled copy.
const std::vector<LevelFile>& samples();

} // namespace navkiln
