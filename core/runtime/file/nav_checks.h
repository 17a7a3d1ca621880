#pragma once

#include "core/runtime/file/nav_file.h"

// The checks that read every cell of a file, and so decide how long opening takes.

namespace navkiln::nav {

/// 0 for none.
std::uint8_t highestOf(std::span<const std::uint8_t> bytes);

/// Whether just the cells where the agent can stand have a region.
bool regionsFit(const CostGrid& grid, std::span<const std::uint32_t> regionOf, std::size_t regionCount);

/// Null when a game that follows the arrows gets to a goal from everywhere, and never goes round for ever.
const char* faultOf(const Field& field, const GridShape& shape);

} // namespace navkiln::nav
