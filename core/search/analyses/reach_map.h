#pragma once

#include "core/grid/cost_grid.h"

namespace navkiln {

/// Tells whether one cell reaches another from the regions that they are in, and the links between those.
class ReachMap {
public:
    /// One for each thread.
    struct Scratch {
        std::vector<bool> isSeen;
        std::vector<std::uint32_t> seen;
    };

    /// `regionOf` is as walkableRegions() gives it, and must outlive this.
    ReachMap(const CostGrid& grid, std::span<const std::uint32_t> regionOf, std::size_t regionCount);

    bool reaches(Cell from, Cell to, Scratch& scratch) const;

private:
    using Edge = std::pair<std::uint32_t, std::uint32_t>;

    GridShape shape_;
    std::span<const std::uint32_t> regionOf_;
    std::size_t regionCount_;
    std::vector<Edge> links_; ///< Sorted.
};

} // namespace navkiln
