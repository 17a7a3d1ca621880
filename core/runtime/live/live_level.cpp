#include "core/runtime/live/live_level.h"

namespace navkiln::runtime {

LiveLevel::LiveLevel(std::unique_ptr<const nav::File> file, const navkiln_open_options& options)
    : file_(std::move(file)),
      placement_{
          file_->shape.topology, {options.origin.x, options.origin.y}, options.cell_size == 0 ? 1 : options.cell_size},
      state_(*file_), pools_(file_->agents.size()) {
    for (std::size_t agent = 0; agent < pools_.size(); ++agent) {
        addPool(agent, {});
    }
    std::ranges::for_each(file_->fields,
                          [&](const nav::Field& field) { addPool(field.recipe.agent, field.recipe.closedDoors); });
    std::ranges::for_each(file_->routes,
                          [&](const nav::Route& route) { addPool(route.recipe.agent, route.recipe.closedDoors); });
}

void LiveLevel::addPool(std::size_t agent, const std::vector<std::uint32_t>& closedDoors) {
    if (std::unique_ptr<MapPool>& pool = pools_[agent][closedDoors]; !pool) {
        pool = std::make_unique<MapPool>(*file_, file_->agents[agent], state_, closedDoors);
    }
}

CostGrid LiveLevel::bakedGrid(const nav::Recipe& recipe) const {
    const nav::Agent& agent = file_->agents[recipe.agent];
    if (recipe.closedDoors.empty()) {
        return *agent.grid;
    }
    std::vector<Cell> closed;
    for (const std::uint32_t door : recipe.closedDoors) {
        std::ranges::copy(file_->doors[door].cells, std::back_inserter(closed));
    }
    GroundView ground = file_->groundOf(agent);
    ground.closedCells = closed;
    return CostGrid(ground);
}

} // namespace navkiln::runtime
