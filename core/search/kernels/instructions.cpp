#include "core/search/kernels/instructions.h"

#include <algorithm>
#include <atomic>

namespace navkiln {
namespace {

std::atomic<Instructions>& chosenInstructions() {
    static std::atomic chosen{bestInstructions()};
    return chosen;
}

} // namespace

Instructions bestInstructions() {
#ifdef NAVKILN_AVX2
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? Instructions::Avx2
                                                                            : Instructions::Vectors;
#elif defined(NAVKILN_VECTORS)
    return Instructions::Vectors;
#else
    return Instructions::Portable;
#endif
}

Instructions instructionsInUse() {
    return chosenInstructions().load(std::memory_order_relaxed);
}

void limitInstructions(Instructions fastest) {
    chosenInstructions() = std::min(fastest, bestInstructions());
}

} // namespace navkiln
