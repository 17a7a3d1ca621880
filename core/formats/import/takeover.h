#pragma once

#include "core/level/level.h"

namespace navkiln {

struct Takeover {
    Level level;
    std::vector<EntryRef> movedBack; ///< Markers that were moved in Navkiln, and are now where the source has them.
};

/// `own` with the grid, cells, art and markers of a freshly imported level, and with that one's `source`. What the
/// level has of its own stays, and moves with the map if that has grown. Adds a note for whatever is lost. Throws
/// EditRefused when the two together are past a limit.
Takeover takeOver(Level own, const Level& fresh, std::vector<std::string>& notes);

} // namespace navkiln
