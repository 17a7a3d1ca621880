#include "core/parallel/parallel.h"

#include <QScopedValueRollback>
#include <QSemaphore>
#include <QThreadPool>

namespace navkiln {

int coreCount() {
    return QThread::idealThreadCount();
}

void parallelFor(std::size_t count, int jobs, const std::function<void(std::size_t)>& work) {
    // Each outermost loop has its own pool, because a thread keeps the priority of the one that started it.
    thread_local QThreadPool* enclosing = nullptr;
    QThreadPool own;
    QThreadPool& pool = enclosing != nullptr ? *enclosing : own;
    pool.setMaxThreadCount(std::max(jobs - 1, enclosing != nullptr ? pool.maxThreadCount() : 0));
    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> failures(count);
    const auto drain = [&](const auto& beforeEach) {
        const QScopedValueRollback inside(enclosing, &pool);
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                beforeEach();
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
        }
    };
    QSemaphore finished;
    int helpers = 0;
    const auto help = [&] {
        const QSemaphoreReleaser atEnd(finished);
        drain([] {});
    };
    drain([&] {
        while (helpers + 1 < jobs && next < count && pool.tryStart(help)) {
            ++helpers;
        }
    });
    pool.releaseThread(); // Another may run while this one waits.
    finished.acquire(helpers);
    pool.reserveThread();
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

} // namespace navkiln
