#pragma once

#include "core/level/level.h"

#include <set>

namespace navkiln::schema {

/// Every file that a key of the level names: its images and its sources.
std::set<std::string> pathsIn(const Level& level);

} // namespace navkiln::schema
