#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace navkiln {

/// At least 1.
int coreCount();

/// The threads that nested loops may use between them, beside the one that starts them.
using SpareThreads = std::atomic<int>;

/// Calls `work` for each index below `count`, starting them in order on up to `jobs` threads, the caller's included.
/// Once a call throws, no more start. The exception of the lowest index is rethrown, so timing does not choose it.
/// With `spare`, helpers are drawn from there as they become free.
void parallelFor(std::size_t count, int jobs, const std::function<void(std::size_t)>& work,
                 SpareThreads* spare = nullptr);

} // namespace navkiln
