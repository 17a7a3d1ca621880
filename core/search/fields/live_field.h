#pragma once

#include "core/search/fields/flow_field.h"

#include <utility>

namespace navkiln {

/// A field that follows a map under edit, by repair where it can.
class LiveField {
public:
    /// Throws Stopped, after which the next update starts again.
    const FlowField& update(const CostGrid& grid, const std::vector<Cell>& goals, StopToken stop = {}) {
        std::optional<State> state = std::exchange(state_, std::nullopt);
        if (state && state->goals == goals) {
            repairs_ += state->field.repair(state->grid, grid, stop) ? 1 : 0;
            return state_.emplace(State{grid, goals, std::move(state->field)}).field;
        }
        state.reset();
        return state_.emplace(State{grid, goals, FlowField(grid, goals, stop)}).field;
    }

    /// Of the last update; null before the first, and after one that threw.
    const FlowField* field() const { return state_ ? &state_->field : nullptr; }
    const CostGrid* grid() const { return state_ ? &state_->grid : nullptr; }

    /// How many updates needed no whole search.
    std::size_t repairs() const { return repairs_; }

private:
    struct State {
        CostGrid grid;
        std::vector<Cell> goals;
        FlowField field;
    };

    std::optional<State> state_;
    std::size_t repairs_ = 0;
};

} // namespace navkiln
