#include "core/search/fields/cheapest_place.h"

#include "core/search/fields/flow_field.h"

namespace navkiln {

Cell cheapestPlace(const CostGrid& grid, Cell from, const Area& area, StopToken stop) {
    if (area.isOneCell()) {
        return area.box.topLeft();
    }
    const FlowField field(grid, placesOf(grid, area), stop);
    if (field.costAt(from) == blockedCost) {
        return startOf(grid, area);
    }
    while (const std::optional<Cell> next = field.next(from)) {
        from = *next;
    }
    return from;
}

} // namespace navkiln
