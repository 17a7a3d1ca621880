#pragma once

#include <string_view>

/// What the field encoder and decoder agree on. Games rely on these values.
namespace navkiln::fieldFormat {

constexpr std::string_view magic = "NKF1";

} // namespace navkiln::fieldFormat
