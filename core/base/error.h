#pragma once

#include <stdexcept>

namespace navkiln {

/// The base of every failure that is not a bug. what() is written for the user.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace navkiln
