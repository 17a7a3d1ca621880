#pragma once

#include "core/base/large_array.h"
#include "core/base/parallel_loop.h"
#include "core/base/stop.h"
#include "core/grid/cost_grid.h"

namespace navkiln {

/// Each cell's cost from a few far-flung cells, which bounds the cost between any two: a way from a landmark through A
/// to B is no cheaper than its best way to B. The bounds hold on any grid that has only lost steps or links since.
struct Landmarks {
    static constexpr std::size_t count = 16;
    /// In units, rounded down. The highest value is for no way at all.
    using Costs = std::array<std::int16_t, count>;
    static constexpr std::int16_t noWay = std::numeric_limits<std::int16_t>::max();

    /// At most the cost from one cell to the other, in units.
    static int bound(const Costs& from, const Costs& to) {
        std::int16_t most = 1;
        for (std::size_t landmark = 0; landmark < count; ++landmark) {
            most = std::max(most, static_cast<std::int16_t>(to[landmark] - from[landmark]));
        }
        return most - 1;
    }

    /// The same where every move costs the same both ways, so that each landmark gives two bounds.
    static int boundBothWays(const Costs& one, const Costs& other) {
        std::int16_t most = 1;
        for (std::size_t landmark = 0; landmark < count; ++landmark) {
            most = std::max(most, static_cast<std::int16_t>(std::max(one[landmark], other[landmark]) -
                                                            std::min(one[landmark], other[landmark])));
        }
        return most - 1;
    }

    /// The ticks that a unit is sure to cover, and few enough that no bound overflows.
    double ticksInUnit(double ticksPerCost) const { return std::min(unit * ticksPerCost * (1 - 1e-6), 1e6); }

    double unit = 1;
    std::span<const Costs> costs; ///< Indexed as the grid's layout says; empty when there are none.
};

/// Fills `storage`, which the result refers to. It searches the whole map many times, on up to two threads. Throws
/// Stopped.
Landmarks findLandmarks(const CostGrid& grid, LargeArray<Landmarks::Costs>& storage, const ParallelLoop& loop,
                        StopToken stop);

} // namespace navkiln
