#pragma once

#include <cstdio>
#include <cstdlib>

/// Checks an invariant in the debug, sanitizer and fuzzer builds. Elsewhere the condition is compiled but not run.
#ifdef NAVKILN_ASSERTIONS
#define NAVKILN_ASSERT(...) ((__VA_ARGS__) ? void() : navkiln::assertionFailed(#__VA_ARGS__, __FILE__, __LINE__))
#else
#define NAVKILN_ASSERT(...) static_cast<void>(sizeof(static_cast<bool>(__VA_ARGS__)))
#endif

namespace navkiln {

[[noreturn]] inline void assertionFailed(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: this should always hold, and does not: %s\n", file, line, condition);
    std::abort();
}

} // namespace navkiln
