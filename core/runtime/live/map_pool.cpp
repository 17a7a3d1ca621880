#include "core/runtime/live/map_pool.h"

#include <algorithm>

namespace navkiln::runtime {

MapPool::MapPool(const nav::File& file, const nav::Agent& agent, const LevelState& state,
                 std::vector<std::uint32_t> alwaysClosed)
    : state_(state), alwaysClosed_(std::move(alwaysClosed)), stored_(std::make_shared<SharedMap>(file, agent)) {}

Lease MapPool::lease(Algorithm algorithm) {
    const MutexLock lock(mutex_);
    const Version version = state_.version();
    if (copies_.empty() ? version > 0 || !alwaysClosed_.empty() : copies_.back()->map.version() < version) {
        changeIdle({});
    }
    const std::shared_ptr<SharedMap>& newest = copies_.empty() ? stored_ : copies_.back();
    return {newest, newest->map.prepare(algorithm, state_)};
}

void MapPool::withWalls(std::span<const Cell> walls, const std::function<void(const RegionGraph&)>& ask) {
    const MutexLock lock(mutex_);
    changeIdle([&](AgentMap& map) { map.withWalls(walls, ask); });
}

void MapPool::changeIdle(const std::function<void(AgentMap&)>& work) {
    // It is out of the list while it changes, so that running out of memory leaves no half-changed map there.
    const auto isIdle = [](const std::shared_ptr<SharedMap>& copy) { return copy->readers == 0; };
    std::shared_ptr<SharedMap> idle;
    if (const auto found = std::find_if(copies_.rbegin(), copies_.rend(), isIdle); found != copies_.rend()) {
        idle = std::move(*found);
        copies_.erase(found.base() - 1);
    } else {
        idle = std::make_shared<SharedMap>((copies_.empty() ? stored_ : copies_.back())->map, alwaysClosed_);
    }
    idle->map.catchUp(state_);
    if (work) {
        work(idle->map);
    }

    // A few spare ones save threads from making new copies all the time.
    constexpr std::ptrdiff_t mostSpare = 4;
    if (std::ranges::count_if(copies_, isIdle) > mostSpare) {
        copies_.erase(std::ranges::find_if(copies_, isIdle));
    }
    copies_.push_back(std::move(idle));
}

} // namespace navkiln::runtime
