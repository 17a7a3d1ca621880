#pragma once

#include <string>

namespace navkiln {

/// What a tileset's image turned out to hold.
struct SheetFacts {
    int tileCount = 0;
    std::string problem; ///< Why tiles are missing.
    std::string image;   ///< The file at fault.
};

} // namespace navkiln
