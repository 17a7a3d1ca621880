#pragma once

#include "core/formats/text.h"

namespace navkiln::yaml {

/// The line, from 1, by which the text is sure to hold more than `most` keys and values; 0 when that takes a parser to
/// tell. It goes by the look of the lines, which is far quicker, and errs only by counting too few.
int linePastNodeCount(const Lines& lines, std::size_t most);

} // namespace navkiln::yaml
