#pragma once

#include "core/base/spelling.h"

#if defined(__x86_64__) || defined(_M_X64)
#define NAVKILN_SSE2
#ifdef __GNUC__
#define NAVKILN_AVX2
#endif
#endif

namespace navkiln {

/// The forms in which the searches' inner loops are compiled, slowest first. All give the same results.
enum class Instructions { Portable, Sse2, Avx2 };

template <>
struct Spelling<Instructions> {
    static constexpr std::array names{"portable", "sse2", "avx2"};
};

/// The fastest that this processor has.
Instructions bestInstructions();
Instructions instructionsInUse();
/// Holds the whole program to a slower form, for tests and benchmarks.
void limitInstructions(Instructions fastest);

#ifdef NAVKILN_AVX2
template <typename Loop>
[[gnu::target("avx2,bmi2"), gnu::flatten]] void runWithAvx2(Loop loop) {
    loop.template operator()<Instructions::Avx2>();
}
#endif

/// Calls `loop<form>()`, compiled for the form in use.
template <typename Loop>
void runWithBestInstructions(Loop loop) {
    switch (instructionsInUse()) {
#ifdef NAVKILN_AVX2
    case Instructions::Avx2:
        return runWithAvx2(loop);
#endif
#ifdef NAVKILN_SSE2
    case Instructions::Sse2:
        return loop.template operator()<Instructions::Sse2>();
#endif
    default:
        return loop.template operator()<Instructions::Portable>();
    }
}

} // namespace navkiln
