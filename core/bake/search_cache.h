#pragma once

#include "core/base/stop.h"
#include "core/level/agent_profile.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>

namespace navkiln {

/// About how much memory a result holds.
template <typename Value>
std::size_t bytesHeldBy(const Value& value) {
    if constexpr (requires { value.begin(); }) {
        return value.size() * sizeof(*value.begin());
    } else if constexpr (requires { value.bytes(); }) {
        return value.bytes();

    } else if constexpr (requires { value.cells; }) {
        return bytesHeldBy(value.cells);
    } else {
        static_assert(std::is_trivially_destructible_v<Value>, "give it a bytes()");
        return sizeof(Value);
    }
}

/// Keeps the grids of one level and the results of searches on them, for any number of threads. Use it through a
/// SearchContext.
class SearchCache {
public:
    /// It exceeds `mostBytes` only for results that are in use.
    explicit SearchCache(std::size_t mostBytes = std::size_t{512} << 20) : mostBytes_(mostBytes) {}

    /// What `make()` returned when this same lambda last came with an equal key. A caller that finds another thread
    /// making it waits. Nothing is kept when `make` throws. Throws Stopped.
    template <typename Key, typename Make>
    auto remember(const Key& key, StopToken stop, Make make) {
        using Value = decltype(make());
        static char lambdaId = 0;
        const auto matches = [key](const void* other) { return key == *static_cast<const Key*>(other); };
        return std::static_pointer_cast<const Value>(findOrMake(&lambdaId, &key, matches, stop, [&] {
            auto value = std::make_shared<const Value>(make());
            return Result{value, bytesHeldBy(*value)};
        }));
    }

    /// The last grid that was built for a profile, from which the next one is an edit.
    struct LastGrid {
        std::weak_ptr<const GridRecipe> recipe;
        std::weak_ptr<const CostGrid> grid;
    };
    LastGrid lastGrid(const AgentProfile& profile);
    void setLastGrid(const AgentProfile& profile, LastGrid last);

    /// Says that the level's navigation has changed. What goes unused from one such edit to the next is dropped.
    void noteEdit() { ++edits_; }
    std::size_t bytes() const;

    std::atomic<std::size_t> gridsBuilt = 0;
    std::atomic<std::size_t> searchesRun = 0;

private:
    struct Result {
        std::shared_ptr<const void> value; ///< Null while it is being made.
        std::size_t bytes = 0;
    };
    struct Slot {
        std::function<bool(const void* key)> matches;
        Result result;
        std::size_t lastUse = 0;
        std::size_t lastEdit = 0;
    };

    std::shared_ptr<const void> findOrMake(const void* lambdaId, const void* key, decltype(Slot::matches) matches,
                                           StopToken stop, const std::function<Result()>& make);
    void trim();

    const std::size_t mostBytes_;
    std::atomic<std::size_t> edits_ = 0;
    mutable std::mutex mutex_;
    std::condition_variable made_;
    std::multimap<const void*, Slot> slots_;
    std::map<AgentProfile, LastGrid> lastGrids_;
    std::size_t uses_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace navkiln
