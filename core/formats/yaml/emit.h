#pragma once

#include "core/formats/yaml/node.h"

#include <string>

namespace navkiln::yaml {

/// The node on one line.
std::string flowText(const Node& node);

/// Lines for one member of a block map, each ending in `eol`.
std::string memberText(const Node& key, const Node& value, int indent, std::string_view eol);

/// Lines for all the members of a map.
std::string membersText(const Node& map, int indent, std::string_view eol);

} // namespace navkiln::yaml
