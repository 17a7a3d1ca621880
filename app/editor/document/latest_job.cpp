#include "app/editor/document/latest_job.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace navkiln {
namespace {

constexpr int quickJobMilliseconds = 80;

QThreadPool& jobPool() {
    // More threads than a small machine has cores, so that a long bake cannot hold up the checks.
    static auto* pool = [] {
        auto* threads = new QThreadPool(QCoreApplication::instance());
        threads->setMaxThreadCount(std::max(8, threads->maxThreadCount()));
        threads->setThreadPriority(QThread::LowPriority);
        return threads;
    }();
    return *pool;
}

} // namespace

void LatestJob::start(Work work) {
    if (!running_) {
        launch(std::move(work));
        emit busyChanged();
        return;
    }
    waiting_ = std::move(work);
    if (runningFor_.elapsed() > quickJobMilliseconds) {
        *running_ = true;
    }
}

void LatestJob::cancel() {
    waiting_ = nullptr;
    if (running_) {
        *running_ = true;
    }
}

void LatestJob::waitForAll() {
    jobPool().waitForDone();
}

void LatestJob::launch(Work work) {
    running_ = std::make_shared<std::atomic<bool>>(false);
    runningFor_.start();
    jobPool().start([self = QPointer(this), work = std::move(work), stop = running_] {
#ifdef Q_OS_LINUX
        // Linux ignores a thread's priority, but gives each thread a niceness of its own.
        setpriority(PRIO_PROCESS, 0, 10);
#endif
        std::function<void()> deliver;
        try {
            deliver = work(StopToken(*stop));
        } catch (const std::exception& error) {
            // Stopped arrives here too, and is dropped like any result of a job that was told to stop.
            deliver = [self, reason = QString::fromUtf8(error.what())] { emit self->failed(reason); };
        }
        QMetaObject::invokeMethod(QCoreApplication::instance(), [self, deliver = std::move(deliver)] {
            if (self) {
                self->finish(deliver);
            }
        });
    });
}

void LatestJob::finish(const std::function<void()>& deliver) {
    const bool isWanted = !*std::exchange(running_, nullptr);
    if (waiting_) {
        launch(std::exchange(waiting_, nullptr));
    }
    // Delivery may open a dialog, behind which this job's owner can be closed.
    const QPointer alive(this);
    if (isWanted) {
        deliver();
    }
    if (alive && !running_) {
        emit busyChanged();
    }
}

} // namespace navkiln
