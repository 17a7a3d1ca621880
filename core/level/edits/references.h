#pragma once

#include "core/level/level.h"

#include <string>

namespace navkiln {

/// Rewrites every reference to some entries of a section. An empty new name drops the references, and with them
/// whatever cannot do without the entry, such as a route or a terrain's art.
void redirectReferences(Level& level, Section section, const std::map<std::string, std::string>& newNames);

/// Rewrites the cells or tiles that refer to a terrain or tileset by its index. `newIndices` holds -1 for a tileset
/// that is gone.
void redirectIndices(Level& level, Section section, const std::vector<int>& newIndices);

} // namespace navkiln
