#pragma once

#include "core/formats/text.h"
#include "core/formats/yaml/node.h"

namespace navkiln::yaml {

constexpr int maxDepth = 64;
/// Keys and values, counting what each alias stands for.
constexpr std::size_t maxNodes = 2'000'000;

/// The one document in the lines; a null when there is none. Throws TextError, also for a key that comes twice.
Node parse(const Lines& lines);

/// The column at which a node's own text begins, past its anchor and tag.
std::size_t valueColumn(std::string_view line, std::size_t column);

} // namespace navkiln::yaml
