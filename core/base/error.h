#pragma once

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace navkiln {

/// The base of every failure that is not a bug. what() is written for the user.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// `throw`, for code that a game may build with exceptions off. The runtime's calls check for every failure first, but
/// for a lack of memory.
template <typename Exception>
[[noreturn]] void throwOrAbort(const Exception& failure) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define NAVKILN_HAS_EXCEPTIONS
    throw failure;
#else
    std::fprintf(stderr, "navkiln: %s\n", failure.what());
    std::abort();
#endif
}

} // namespace navkiln
