#pragma once

#include <algorithm>
#include <functional>

namespace navkiln {

/// Calls `work` once for each index below `count`, in any order and on any threads, and returns when all are done.
using ParallelLoop = std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)>;

/// Calls `work(index)` for each index below `count`, in runs that are long enough to be worth a thread. The loop may be
/// empty.
template <typename Work>
void inChunks(const ParallelLoop& loop, std::size_t count, Work work) {
    constexpr std::size_t chunk = 1024;
    const auto run = [&](std::size_t number) {
        for (std::size_t index = number * chunk; index < std::min(count, (number + 1) * chunk); ++index) {
            work(index);
        }
    };
    const std::size_t chunks = (count + chunk - 1) / chunk;
    if (loop && chunks > 1) {
        return loop(chunks, std::cref(run));
    }
    for (std::size_t number = 0; number < chunks; ++number) {
        run(number);
    }
}

} // namespace navkiln
