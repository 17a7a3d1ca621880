#pragma once

#include "core/search/jump_table.h"
#include "core/search/landmarks.h"

namespace navkiln {

/// Tables that speed up exact queries on one grid. It only refers to them.
struct Guides {
    Landmarks landmarks;
    std::span<const JumpRow> jumps; ///< May be empty. Used only beside landmarks.

    /// What still holds for the grid with some doors closed.
    Guides behindDoors() const { return {landmarks}; }
};

/// Makes and owns a grid's guides: 32 bytes a cell, or 48 with a jump table.
class PreparedGuides {
public:
    /// Throws Stopped.
    explicit PreparedGuides(const CostGrid& grid, StopToken stop = {})
        : jumps_(makeJumpTable(grid)), guides_{findLandmarks(grid, costs_, stop), jumps_} {}
    PreparedGuides(const PreparedGuides&) = delete;
    PreparedGuides& operator=(const PreparedGuides&) = delete;

    const Guides& guides() const { return guides_; }

    /// Whether preparing is likely to take less time than it saves, within 1 GiB.
    static bool paysFor(std::size_t queries, const GridShape& shape) {
        return queries >= 50 && shape.cellCount() <= 4096UL * 4096;
    }

private:
    LargeArray<Landmarks::Costs> costs_;
    LargeArray<JumpRow> jumps_;
    Guides guides_;
};

} // namespace navkiln
