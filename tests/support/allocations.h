#pragma once

#include <cstddef>
#include <functional>

namespace navkiln::test {

/// How many times this thread calls operator new while it does the work.
std::size_t allocationsDuring(const std::function<void()>& work);

} // namespace navkiln::test
