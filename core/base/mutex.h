#pragma once

#include <mutex>

namespace navkiln {

#if defined(__wasi__) && !defined(_REENTRANT)
/// There are no threads here, and so no std::mutex or std::scoped_lock.
struct Mutex {
    void lock() {}
    void unlock() {}
};
using MutexLock = std::lock_guard<Mutex>;
#else
using Mutex = std::mutex;
using MutexLock = std::scoped_lock<Mutex>;
#endif

} // namespace navkiln
