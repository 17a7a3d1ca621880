#pragma once

#include "core/base/spelling.h"

// The vector code is written once, in the vector types of GCC and Clang. MSVC has none, and gets the portable form.
#if (defined(__GNUC__) || defined(__clang__)) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))
#define NAVKILN_VECTORS
#endif
#if defined(__GNUC__) && defined(__x86_64__)
#define NAVKILN_AVX2
#endif

namespace navkiln {

/// The forms in which the searches' inner loops are compiled, slowest first. All give the same results.
/// `Vectors` are of 128 bits: SSE2, NEON or WebAssembly SIMD.
enum class Instructions { Portable, Vectors, Avx2 };

template <>
struct Spelling<Instructions> {
    static constexpr std::array names{"portable", "vectors", "avx2"};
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
#ifdef NAVKILN_VECTORS
    case Instructions::Vectors:
        return loop.template operator()<Instructions::Vectors>();
#endif
    default:
        return loop.template operator()<Instructions::Portable>();
    }
}

} // namespace navkiln
