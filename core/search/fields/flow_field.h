#pragma once

#include "core/base/large_array.h"
#include "core/base/stop.h"
#include "core/grid/cost_grid.h"
#include "core/grid/grid_change.h"
#include "core/search/fields/field_arrows.h"
#include "core/search/kernels/field_label.h"

#include <optional>
#include <span>
#include <unordered_map>

namespace navkiln {

/// What a field says in one cell.
struct Signpost {
    std::uint8_t arrow = arrowMask; ///< As FlowField::arrowAt() gives it.
    Cell next;                      ///< The cell itself at a goal, and where there is no way.
    double cost = blockedCost;
};

/// For every cell, the cost to the cheapest goal and an optimal step towards it. It does not refer to its grid.
class FlowField {
public:
    static constexpr std::uint8_t unreachableArrow = arrowMask;

    /// Goals where the agent cannot stand are ignored. Throws Stopped.
    FlowField(const CostGrid& grid, std::span<const Cell> goals, StopToken stop = {});

    struct Refuge {
        CellIndex cell = 0;
        double price = 0;
        bool isShunned = false; ///< No arrow leads into it.
    };

    /// A field in which every cell is a goal, and stopping on one of the listed cells has a price. It cannot be
    /// repaired.
    static FlowField withStoppingCosts(const CostGrid& grid, std::span<const Refuge> prices);

    /// Makes the field of `before` into exactly that of `after`, by redoing only the cells that the difference affects.
    /// False when it had to start again. Throws Stopped, which leaves the field unfit for use.
    bool repair(const CostGrid& before, const CostGrid& after, StopToken stop = {}) {
        return repair(after, GridChange(before, after), stop);
    }
    bool repair(const CostGrid& after, GridChange change, StopToken stop = {});

    const GridShape& shape() const { return shape_; }

    /// blockedCost where no goal can be reached, and off the map.
    double costAt(Cell cell) const {
        if (arrowAt(cell) == unreachableArrow) {
            return blockedCost;
        }
        const CellIndex index = layout_.indexOf(cell);
        return (wide_.empty() ? NarrowLabels::ticks(narrow_[index]) : WideLabels::ticks(wide_[index])) / ticksPerCost_;
    }

    /// A direction for neighbour(), linkArrow, goalArrow or unreachableArrow. next() tells where a link leads.
    std::uint8_t arrowAt(Cell cell) const {
        if (!shape_.contains(cell)) {
            return unreachableArrow;
        }
        const CellIndex index = layout_.indexOf(cell);
        return static_cast<std::uint8_t>((wide_.empty() ? narrow_[index] : wide_[index]) & arrowMask);
    }

    /// arrowAt() for a whole row.
    void readArrows(int y, std::uint8_t* arrows) const;

    /// Absent at a goal and where no goal can be reached. Among equal steps the lowest direction wins, then the
    /// first link, so the arrows do not depend on the order of the search.
    std::optional<Cell> next(Cell cell) const;

    Signpost at(Cell cell) const { return {arrowAt(cell), next(cell).value_or(cell), costAt(cell)}; }

private:
    FlowField() = default;

    template <typename Labels>
    bool fill(LargeArray<typename Labels::Label>& labels, const CostGrid& grid, const TickCosts& tickCosts,
              StopToken stop);
    template <typename Labels>
    bool mend(LargeArray<typename Labels::Label>& labels, std::vector<CellIndex>& forgotten, const CostGrid& after,
              const TickCosts& tickCosts, StopToken stop);
    void chooseLinks(const CostGrid& grid, const TickCosts& tickCosts);

    GridShape shape_;
    Layout layout_;
    std::vector<Cell> goals_;
    double ticksPerCost_ = 1;
    LargeArray<NarrowLabels::Label> narrow_; ///< One of these two is empty.
    LargeArray<WideLabels::Label> wide_;
    std::unordered_map<CellIndex, CellIndex> links_; ///< Where each link that an arrow takes leads.
};

} // namespace navkiln
