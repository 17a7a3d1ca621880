#include "core/parallel/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <thread>
#include <utility>
#include <vector>

namespace navkiln {

int coreCount() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallelFor(std::size_t count, int jobs, const std::function<void(std::size_t)>& work, SpareThreads* spare) {
    SpareThreads own = jobs;
    SpareThreads& pool = spare != nullptr ? *spare : own;
    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> failures(count);
    const auto drain = [&](const auto& beforeEach) {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                beforeEach();
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
        }
        ++pool;
    };

    std::vector<std::future<void>> helpers;
    drain([&] {
        for (int free = pool; free > 0 && next < count && std::ssize(helpers) + 1 < jobs; free = pool) {
            if (pool.compare_exchange_weak(free, free - 1)) {
                helpers.push_back(std::async(std::launch::async, [&] { drain([] {}); }));
            }
        }
    });
    for (const std::future<void>& helper : helpers) {
        helper.wait();
    }
    --pool; // The caller lent its place while it waited.
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

} // namespace navkiln
