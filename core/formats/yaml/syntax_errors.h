#pragma once

#include "core/formats/text.h"

namespace navkiln::yaml {

/// Finds the slip behind a parser's complaint, which often comes lines later and names something else.
TextError explainSyntaxError(const Lines& lines, int line, const std::string& complaint);

/// Whether the line ends in what looks like a value but is a comment, as `color: #ff0000` and `3: #..#` do.
bool endsInSwallowedValue(std::string_view line);

} // namespace navkiln::yaml
