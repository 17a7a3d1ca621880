#pragma once

#include "core/base/stop.h"

#include <QElapsedTimer>
#include <QObject>

#include <functional>
#include <memory>

namespace navkiln {

/// Background work of which only the newest matters: one job runs, and one waits. The window never waits for either.
class LatestJob : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, and must hold copies of what it reads. What it returns runs on the window's thread.
    using Work = std::function<std::function<void()>(StopToken)>;

    ~LatestJob() override { cancel(); }

    /// A running job that has been slow is stopped. A quick one is left to finish and deliver, or else a continuous
    /// stroke would starve the answers that it should update.
    void start(Work work);

    /// Calls `deliver(compute(stop))`, each on its thread.
    template <typename Compute, typename Deliver>
    void start(Compute compute, Deliver deliver) {
        start([compute = std::move(compute), deliver = std::move(deliver)](StopToken stop) -> std::function<void()> {
            return [deliver, result = std::make_shared<decltype(compute(stop))>(compute(stop))] {
                deliver(std::move(*result));
            };
        });
    }

    /// Nothing that was started before this is delivered.
    void cancel();

    bool isBusy() const { return running_ != nullptr; }

    /// Returns when every job has ended; for the end of the program.
    static void waitForAll();

signals:
    void busyChanged();
    /// The work threw, as it does when memory runs out.
    void failed(const QString& reason);

private:
    void launch(Work work);
    void finish(const std::function<void()>& deliver);

    std::shared_ptr<std::atomic<bool>> running_; ///< The running job's stop flag.
    QElapsedTimer runningFor_;
    Work waiting_;
};

} // namespace navkiln
