#pragma once

#include <cstdint>
#include <string_view>

/// What the field encoder and decoder agree on. Games rely on these values.
namespace navkiln::fieldFormat {

constexpr std::string_view magic = "NKF1";

/// Arrows 0 to 7 are the directions of core/grid/topology.h.
constexpr std::uint8_t linkArrow = 8;
constexpr std::uint8_t goalArrow = 9;
constexpr std::uint8_t noArrow = 10;

} // namespace navkiln::fieldFormat
