#pragma once

#include "core/bake/search_context.h"
#include "core/playtest/repair.h"
#include "core/search/fields/live_field.h"
#include "core/search/hierarchy/hierarchy.h"

namespace navkiln {

/// What an overlay keeps from one edit to the next, so as to repair its answer and not start again.
class OverlayMemory {
public:
    /// Calls `update(grid)`, unless the grid and the `ends` of the search are those of the last update to finish.
    /// Returns whether it did.
    template <typename Update>
    bool follow(SearchContext& context, const AgentProfile& profile, const std::vector<Cell>& ends, Update update) {
        const std::shared_ptr<const GridRecipe>& recipe = context.recipe(profile);
        const std::shared_ptr<const CostGrid> grid = context.grid(profile);
        if (recipe == recipe_ && ends == ends_) {
            return false;
        }
        recipe_ = nullptr;
        ++context.cache()->searchesRun;
        update(*grid);
        recipe_ = recipe;
        ends_ = ends;
        return true;
    }

    LiveField field;
    std::optional<Hierarchy> hierarchy;
    RepairTrial repair;
    RepairTrial::Outcome lastRepair;

private:
    std::shared_ptr<const GridRecipe> recipe_;
    std::vector<Cell> ends_;
};

} // namespace navkiln
