#pragma once

#include <cstdint>

// What a field's cell can hold besides the directions 0 to 7 of core/grid/topology.h. Games rely on these values.

namespace navkiln {

constexpr std::uint8_t linkArrow = 8;
constexpr std::uint8_t goalArrow = 9;
/// In files, for a cell that reaches no goal.
constexpr std::uint8_t storedNoArrow = 10;

} // namespace navkiln
