#pragma once

#include "core/formats/text.h"

namespace navkiln {

/// Ours, with those of theirs' changes to the base that touch no line that ours changed.
std::string mergeLines(std::string_view base, std::string_view ours, std::string_view theirs);

/// Both texts in one, with git's conflict markers wherever they differ.
std::string withConflictMarkers(std::string_view ours, std::string_view theirs, std::string_view eol);

} // namespace navkiln
