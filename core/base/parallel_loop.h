#pragma once

#include <cstddef>
#include <functional>

namespace navkiln {

/// Calls `work` once for each index below `count`, in any order and on any threads, and returns when all are done.
using ParallelLoop = std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)>;

/// Without a loop, the calling thread does it all.
inline void runLoop(const ParallelLoop& loop, std::size_t count, const std::function<void(std::size_t)>& work) {
    if (loop && count > 1) {
        return loop(count, work);
    }
    for (std::size_t index = 0; index < count; ++index) {
        work(index);
    }
}

} // namespace navkiln
