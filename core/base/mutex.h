#pragma once

#include <mutex>

namespace navkiln {

#if defined(__wasi__) && !defined(_REENTRANT)
/// There are no threads here, and so no std::mutex.
struct Mutex {
    void lock() {}
    void unlock() {}
};
#else
using Mutex = std::mutex;
#endif

// NOLINTNEXTLINE(modernize-use-scoped-lock): that too is missing where there are no threads.
using MutexLock = std::lock_guard<Mutex>;

} // namespace navkiln
