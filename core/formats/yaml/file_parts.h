#pragma once

#include "core/formats/text.h"

namespace navkiln::yaml {

/// A level file cut around `baked` by the look of its lines, so that no damage there can keep the level from opening.
/// In this order, the four parts are the whole text.
struct FileParts {
    std::string_view byteOrderMark;
    Lines level;
    Lines baked;  ///< Empty when there is none.
    Lines ending; ///< A `...` that ends the document, and the comments after it or after `baked`.

    std::string_view eol = "\n"; ///< That of the first line.
    int indent = 0;              ///< Of the top-level keys.
    bool bracketed = false;      ///< The whole level is one `{...}`, as in JSON, so nothing can follow it.
};

/// Throws TextError when part of the level comes after `baked`, where the next bake would destroy it.
FileParts splitLevelText(std::string_view text);

std::string joined(const Lines& lines);

} // namespace navkiln::yaml
