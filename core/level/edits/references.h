#pragma once

#include "core/level/level.h"

#include <string>

namespace navkiln {

/// Rewrites every reference to an entry. An empty `name` drops the references, and with them each field, route, check
/// and terrain art that cannot do without the entry.
void redirectReferences(Level& level, const EntryRef& entry, const std::string& name);

/// Rewrites the cells or tiles that refer to a terrain or tileset by its index. `newIndices` holds -1 for a tileset
/// that is gone.
void redirectIndices(Level& level, Section section, const std::vector<int>& newIndices);

} // namespace navkiln
