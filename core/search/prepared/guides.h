#pragma once

#include "core/search/prepared/jump_table.h"
#include "core/search/prepared/landmarks.h"

namespace navkiln {

class Hierarchy;
class NavMesh;

/// What has been prepared for queries on one grid. It only refers to that.
struct Guides {
    Landmarks landmarks;
    std::span<const JumpRow> jumps; ///< May be empty. Used only beside landmarks.
    const Hierarchy* hierarchy = nullptr;
    const NavMesh* mesh = nullptr;

    /// What still holds for the grid with some doors closed.
    Guides behindDoors() const { return {landmarks}; }
};

/// Makes and owns the guides for exact queries: 32 bytes a cell, or 48 with a jump table.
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
