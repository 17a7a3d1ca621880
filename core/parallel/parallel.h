#pragma once

#include <cstddef>
#include <functional>

namespace navkiln {

/// At least 1.
int coreCount();

/// Calls `work` for each index below `count`, starting them in order on up to `jobs` threads, the caller's included.
/// Once a call throws, no more start. The exception of the lowest index is rethrown, so timing does not choose it.
/// Loops inside a loop share its threads, so together they use no more than the largest `jobs` among them.
void parallelFor(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

} // namespace navkiln
