#pragma once

#include "core/base/error.h"

#include <atomic>
#include <exception>

namespace navkiln {

/// Thrown out of long work that was asked to stop.
struct Stopped : std::exception {
    const char* what() const noexcept override { return "stopped"; }
};

/// A view of a flag that another thread may raise. std::stop_token is missing from Apple's standard library.
class StopToken {
public:
    StopToken() = default;
    explicit StopToken(const std::atomic<bool>& flag) : flag_(&flag) {}

    void throwIfRequested() const {
        if (flag_ != nullptr && flag_->load(std::memory_order_relaxed)) {
            throwOrAbort(Stopped());
        }
    }

private:
    const std::atomic<bool>* flag_ = nullptr;
};

} // namespace navkiln
