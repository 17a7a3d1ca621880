#pragma once

#include <string>

namespace navkiln {

/// What a tileset's image turned out to hold.
struct SheetFacts {
    int tileCount = 0;
    std::string problem; ///< Why there are no tiles.
};

} // namespace navkiln
