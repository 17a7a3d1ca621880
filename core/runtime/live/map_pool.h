#pragma once

#include "core/base/mutex.h"
#include "core/runtime/live/agent_map.h"

namespace navkiln::runtime {

/// A map, and how many are reading it.
struct SharedMap {
    template <typename... Arguments>
    explicit SharedMap(const Arguments&... arguments) : map(arguments...) {}

    AgentMap map;
    std::atomic<int> readers = 0;
};

/// Keeps a map as it is for as long as it is held.
class Lease {
public:
    Lease() = default;
    Lease(std::shared_ptr<SharedMap> shared, const Preprocessing& preprocessing)
        : shared_(std::move(shared)), preprocessing_(preprocessing) {
        ++shared_->readers;
    }
    Lease(Lease&&) = default;
    Lease& operator=(Lease&& other) noexcept {
        Lease last(std::move(*this));
        shared_ = std::move(other.shared_);
        preprocessing_ = other.preprocessing_;
        return *this;
    }
    ~Lease() {
        if (shared_) {
            --shared_->readers;
        }
    }

    const AgentMap* operator->() const { return &shared_->map; }
    const Preprocessing& preprocessing() const { return preprocessing_; }

private:
    std::shared_ptr<SharedMap> shared_;
    Preprocessing preprocessing_;
};

/// The maps of one agent. A map is changed in place, and only while nobody reads it. So a game that queries on one
/// thread has a single copy, and one more is made only for a query that begins while every copy is held at an older
/// version.
class MapPool {
public:
    /// All three must outlive it. The doors count as closed whatever the game does.
    MapPool(const nav::File& file, const nav::Agent& agent, const LevelState& state,
            std::vector<std::uint32_t> alwaysClosed);

    /// The level as it is now, ready for the algorithm.
    Lease lease(Algorithm algorithm = Algorithm::Auto);
    /// Calls `ask` with the regions that there would be if some more cells were walls. Leases that begin meanwhile
    /// wait.
    void withWalls(std::span<const Cell> walls, const std::function<void(const RegionGraph&)>& ask);

private:
    /// Brings a copy that nobody reads up to date, runs `work` on it, and makes it the newest.
    void changeIdle(const std::function<void(AgentMap&)>& work);

    const LevelState& state_;
    std::vector<std::uint32_t> alwaysClosed_;
    Mutex mutex_;
    std::shared_ptr<SharedMap> stored_;
    std::vector<std::shared_ptr<SharedMap>> copies_; ///< The newest last.
};

} // namespace navkiln::runtime
