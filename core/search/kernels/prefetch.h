#pragma once

namespace navkiln {

/// A hint that the address will soon be read.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    asm volatile(""); // Or GCC takes a function that only prefetches for one with no effect, and drops its calls.
#endif
}

} // namespace navkiln
