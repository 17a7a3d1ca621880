#include "core/parallel/parallel.h"

#include <QScopedValueRollback>
#include <QSemaphore>
#include <QThreadPool>

#include <limits>

namespace navkiln {

namespace {

/// The threads of an outermost loop and of all the loops inside it.
struct Crew {
    /// Lets at least so many work at once, the caller included.
    void growTo(int jobs) {
        for (int old = size; old < jobs;) {
            if (size.compare_exchange_weak(old, jobs)) {
                idlePlaces.release(jobs - old);
                break;
            }
        }
    }

    std::atomic<int> size = 1;
    QSemaphore idlePlaces; ///< A thread holds one while it works, and gives it up while it waits.
    QThreadPool pool;
};

} // namespace

int coreCount() {
    return QThread::idealThreadCount();
}

void parallelFor(std::size_t count, int jobs, const std::function<void(std::size_t)>& work) {
    // Each outermost loop has its own crew, because a thread keeps the priority of the one that started it.
    thread_local Crew* enclosing = nullptr;
    Crew own;
    own.pool.setMaxThreadCount(std::numeric_limits<int>::max());
    Crew& crew = enclosing != nullptr ? *enclosing : own;
    crew.growTo(jobs);
    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> failures(count);
    const auto drain = [&](const auto& beforeEach) {
        const QScopedValueRollback inside(enclosing, &crew);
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
        const QSemaphoreReleaser place(crew.idlePlaces);
        drain([] {});
    };
    drain([&] {
        while (helpers + 1 < jobs && next < count && crew.idlePlaces.tryAcquire()) {
            crew.pool.start(help);
            ++helpers;
        }
    });
    if (!finished.tryAcquire(helpers)) {
        crew.idlePlaces.release();
        finished.acquire(helpers);
        crew.idlePlaces.acquire();
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

} // namespace navkiln
