#pragma once

#include "core/runtime/calls/arguments.h"
#include "core/runtime/calls/placement.h"
#include "core/runtime/live/map_pool.h"

namespace navkiln::runtime {

/// An opened file, with what the game has changed in it.
class LiveLevel {
public:
    LiveLevel(std::unique_ptr<const nav::File> file, const navkiln_open_options& options);

    const nav::File& file() const { return *file_; }
    const Placement& placement() const { return placement_; }
    LevelState& state() { return state_; }
    const LevelState& state() const { return state_; }

    /// The doors are those of one of the file's fields or routes, or none.
    MapPool& maps(std::size_t agent, const std::vector<std::uint32_t>& closedDoors = {}) const {
        return *pools_[agent].find(closedDoors)->second;
    }

    /// The grid that a field or route was baked on.
    CostGrid bakedGrid(const nav::Recipe& recipe) const;

    /// Sets `index` to the agent's. Null means the first.
    bool isAgent(const char* name, std::size_t& index) const {
        index = 0;
        return name == nullptr || isNamed(file_->agents, "agent", name, index);
    }

private:
    void addPool(std::size_t agent, const std::vector<std::uint32_t>& closedDoors);

    std::unique_ptr<const nav::File> file_;
    Placement placement_;
    LevelState state_;
    std::vector<std::map<std::vector<std::uint32_t>, std::unique_ptr<MapPool>>> pools_; ///< By agent.
};

} // namespace navkiln::runtime
