#pragma once

#include "core/search/prepared/jump_table.h"
#include "core/search/prepared/landmarks.h"

namespace navkiln {

class Hierarchy;
class NavMesh;

/// What has been prepared for queries on one grid. It only refers to that.
struct Preprocessing {
    Landmarks landmarks;
    std::span<const JumpRow> jumps; ///< May be empty. Used only beside landmarks.
    const Hierarchy* hierarchy = nullptr;
    const NavMesh* mesh = nullptr;

    /// What still holds for the grid with some cells blocked or more expensive.
    Preprocessing afterCostsRose() const { return {landmarks}; }
};

/// Makes and owns the preprocessing for exact queries: 32 bytes a cell, or 48 with a jump table.
class ExactPreprocessing {
public:
    /// Throws Stopped.
    explicit ExactPreprocessing(const CostGrid& grid, const ParallelLoop& loop = {}, StopToken stop = {})
        : jumps_(makeJumpTable(grid)), preprocessing_{findLandmarks(grid, costs_, loop, stop), jumps_} {}
    ExactPreprocessing(const ExactPreprocessing&) = delete;
    ExactPreprocessing& operator=(const ExactPreprocessing&) = delete;

    const Preprocessing& preprocessing() const { return preprocessing_; }

    /// Whether there are enough queries to prepare for, and the tables fit in 1 GiB.
    static bool paysFor(std::size_t queries, const GridShape& shape) {
        return queries >= 50 && shape.cellCount() <= 4096UL * 4096;
    }

private:
    LargeArray<Landmarks::Costs> costs_;
    LargeArray<JumpRow> jumps_;
    Preprocessing preprocessing_;
};

} // namespace navkiln
