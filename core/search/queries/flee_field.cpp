#include "core/search/queries/flee_field.h"

#include "core/search/queries/flexible_search.h"

namespace navkiln {

FlowField fleeField(const CostGrid& grid, std::span<const Cell> threats, double safeCost) {
    // Distance gained is worth more than the walk that it takes, so a unit leaves a shallow dead end, even by a way
    // that first leads nearer.
    constexpr double fear = 1.5;
    FlexibleSearch search(grid.layout());
    search.begin(grid, {.starts = threats, .budget = safeCost});
    search.advance(SIZE_MAX);
    LargeArray<FlowField::Refuge> prices;
    for (const CellIndex cell : search.closed()) {
        if (const double shortfall = safeCost - search.costOf(cell); shortfall > safeCost * 1e-9) {
            prices.push_back({cell, fear * shortfall, search.parentOf(cell) == cell});
        }
    }
    return FlowField::withStoppingCosts(grid, prices);
}

} // namespace navkiln
