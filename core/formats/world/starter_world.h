#pragma once

#include "core/world/world_grids.h"

#include <QString>

namespace navkiln {

struct StarterWorld {
    std::string text;
    std::size_t levelCount = 0;
    std::vector<std::string> notes; ///< What was guessed.
};

/// A world file for `path` over all the levels and maps under a folder. `mapping` may be empty. Throws FileError.
StarterWorld starterWorld(const QString& folder, const QString& path, const QString& mapping,
                          WorldSearchOptions options = {});

} // namespace navkiln
