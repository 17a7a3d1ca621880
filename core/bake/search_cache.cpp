#include "core/bake/search_cache.h"

#include <algorithm>
#include <chrono>

namespace navkiln {

std::size_t SearchCache::bytes() const {
    const std::scoped_lock lock(mutex_);
    return bytes_;
}

SearchCache::LastGrid SearchCache::lastGrid(const AgentProfile& profile) {
    const std::scoped_lock lock(mutex_);
    return lastGrids_[profile];
}

void SearchCache::setLastGrid(const AgentProfile& profile, LastGrid last) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(lastGrids_, [](const auto& known) { return known.second.grid.expired(); });
    lastGrids_[profile] = std::move(last);
}

std::shared_ptr<const void> SearchCache::findOrMake(const void* lambdaId, const void* key,
                                                    decltype(Slot::matches) matches, StopToken stop,
                                                    const std::function<Result()>& make) {
    std::unique_lock lock(mutex_);
    const auto use = [this](Slot& slot) {
        slot.lastUse = ++uses_;
        slot.lastEdit = edits_;
        return slot.result.value;
    };
    for (;;) {
        stop.throwIfRequested();
        const auto [first, last] = slots_.equal_range(lambdaId);
        const auto found = std::find_if(first, last, [&](const auto& slot) { return slot.second.matches(key); });
        if (found == last) {
            break;
        }
        if (auto value = use(found->second)) {
            return value;
        }
        made_.wait_for(lock, std::chrono::milliseconds(2)); // A stop token wakes nobody.
    }

    trim(); // First too, so that the new result can take the memory of the old.
    const auto slot = slots_.emplace(lambdaId, Slot{std::move(matches)});
    lock.unlock();
    try {
        Result result = make();
        lock.lock();
        bytes_ += result.bytes;
        slot->second.result = std::move(result);
    } catch (...) {
        lock.lock();
        slots_.erase(slot);
        throw;
    }
    made_.notify_all();
    auto value = use(slot->second);
    trim();
    return value;
}

void SearchCache::trim() {
    // Large and long unused results go first. Dropping one that is in use would free nothing.
    const auto burden = [this](const auto& slot) {
        const Result& result = slot.second.result;
        return result.value.use_count() == 1 ? (1.0 + result.bytes) * (1.0 + uses_ - slot.second.lastUse) : 0;
    };
    const auto drop = [this](auto slot) {
        bytes_ -= slot->second.result.bytes;
        return slots_.erase(slot);
    };
    for (auto slot = slots_.begin(); slot != slots_.end();) {
        slot = slot->second.lastEdit + 1 < edits_ && burden(*slot) > 0 ? drop(slot) : std::next(slot);
    }
    while (bytes_ > mostBytes_) {
        const auto worst = std::ranges::max_element(slots_, {}, burden);
        if (burden(*worst) == 0) {
            break;
        }
        drop(worst);
    }
}

} // namespace navkiln
