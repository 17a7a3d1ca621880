#pragma once

#include "core/base/parallel_loop.h"

#include <algorithm>

namespace navkiln {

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
    runLoop(loop, (count + chunk - 1) / chunk, std::cref(run));
}

} // namespace navkiln
