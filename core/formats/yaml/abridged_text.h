#pragma once

#include "core/formats/text.h"

#include <map>
#include <string>

namespace navkiln::yaml {

/// A YAML text without its bulk. Nearly all of a large level is quoted rows and literal blocks, which need no
/// parsing and over which yaml-cpp would take seconds. Every token that is left keeps its line and column.
struct AbridgedText {
    struct Cut {
        int column = 0;   ///< Of the scalar's opening `"` or `|`.
        std::string stub; ///< What the parser will read there.
        std::string value;
    };

    std::string text;
    /// By line, from 1. A cut is a guess from the look of a line: it was right if the parser finds its stub.
    std::map<int, Cut> cuts;
};

AbridgedText abridge(const Lines& lines);

} // namespace navkiln::yaml
