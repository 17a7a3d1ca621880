#pragma once

#include "core/formats/text.h"

namespace navkiln {

/// Ours, with those of theirs' changes to the base that touch no line that ours changed.
std::string mergeLines(std::string_view base, std::string_view ours, std::string_view theirs);

struct MarkedText {
    std::string text;
    std::vector<int> conflictLines; ///< Of each opening marker, from 1.
};

/// Both sides' changes to the base. As in git, changes that differ and overlap or touch go between conflict markers.
MarkedText mergeLinesWithMarkers(std::string_view base, std::string_view ours, std::string_view theirs,
                                 std::string_view eol);

/// Both texts in one, with git's conflict markers wherever they differ.
std::string withConflictMarkers(std::string_view ours, std::string_view theirs, std::string_view eol);

} // namespace navkiln
