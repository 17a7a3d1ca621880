#include "core/search/prepared/landmarks.h"

#include "core/search/analyses/regions.h"
#include "core/search/kernels/bucket_queue.h"
#include "core/search/kernels/tick_costs.h"

#include <cmath>
#include <utility>

namespace navkiln {
namespace {

std::optional<Cell> cellOfLargestRegion(const CostGrid& grid, StopToken stop) {
    const Regions regions = connectedRegions(grid, stop);
    if (regions.sizes.empty()) {
        return std::nullopt;
    }
    const auto largest = static_cast<std::uint32_t>(std::ranges::max_element(regions.sizes) - regions.sizes.begin());
    const auto offset = static_cast<int>(std::ranges::find(regions.regionOf, largest) - regions.regionOf.begin());
    return Cell{offset % grid.shape().width, offset / grid.shape().width};
}

/// The ticks from one cell to every other. A field cannot serve: it holds the costs of the other way.
/// It is a kernel of its own because a heap takes several times as long over the whole map.
class OutwardSearch {
public:
    explicit OutwardSearch(const CostGrid& grid)
        : grid_(grid), tickCosts_(grid), queue_(span_ + 1), isQueued_(grid.layout().size()) {}

    double ticksPerCost() const { return tickCosts_.ticksPerCost; }

    const LargeArray<double>& from(CellIndex source, StopToken stop) {
        ticks_.assign(grid_.layout().size(), blockedCost);
        bucket_ = 0;
        offer(source, 0);
        for (std::vector<CellIndex> cells; queue_.first();) {
            stop.throwIfRequested();
            bucket_ = queue_.first().value_or(0);
            queue_.takeFirst(cells);
            for (const CellIndex cell : cells) {
                if (std::exchange(isQueued_[cell], 0) != 0) {
                    grid_.forEachOut(cell, [&, here = ticks_[cell]](const Arc& arc) {
                        offer(arc.other, here + tickCosts_.of(arc));
                    });
                }
            }
        }
        return ticks_;
    }

private:
    void offer(CellIndex cell, double ticks) {
        if (ticks < ticks_[cell]) {
            ticks_[cell] = ticks;
            isQueued_[cell] = 1;
            // A cell that an expensive link has queued too early is expanded again if it gets cheaper.
            BucketQueue::Pusher(queue_).pushIf(
                true,
                static_cast<std::int64_t>(std::clamp(ticks * bucketsInTick_, static_cast<double>(bucket_),
                                                     static_cast<double>(bucket_ + span_))),
                cell);
        }
    }

    const CostGrid& grid_;
    TickCosts tickCosts_;
    double bucketsInTick_ = 1 / tickCosts_.cheapestStep;
    std::int64_t span_ = static_cast<std::int64_t>(std::min(tickCosts_.maxMove * bucketsInTick_ + 2, 6e4));
    std::int64_t bucket_ = 0;
    BucketQueue queue_;
    LargeArray<double> ticks_;
    std::vector<std::uint8_t> isQueued_;
};

/// The cell that scores highest among those that were reached.
template <typename Score>
CellIndex farthestOf(const LargeArray<double>& ticks, Score score) {
    CellIndex farthest = 0;
    double highest = -1;
    for (CellIndex cell = 0; cell < std::ssize(ticks); ++cell) {
        if (const double scored = ticks[cell] == blockedCost ? -1 : score(cell); scored > highest) {
            highest = scored;
            farthest = cell;
        }
    }
    return farthest;
}

CellIndex farthestOf(const LargeArray<double>& ticks) {
    return farthestOf(ticks, [&](CellIndex cell) { return ticks[cell]; });
}

} // namespace

Landmarks findLandmarks(const CostGrid& grid, LargeArray<Landmarks::Costs>& storage, StopToken stop) {
    Landmarks::Costs none;
    none.fill(Landmarks::noWay);
    storage.assign(grid.layout().size(), none);
    Landmarks landmarks{.costs = storage};
    const std::optional<Cell> inland = cellOfLargestRegion(grid, stop);
    if (!inland) {
        return landmarks;
    }
    OutwardSearch search(grid);
    CellIndex source = farthestOf(search.from(grid.layout().indexOf(*inland), stop));
    for (std::size_t landmark = 0; landmark < Landmarks::count; ++landmark) {
        const LargeArray<double>& ticks = search.from(source, stop);
        if (landmark == 0) {
            // The first is at one end of the map, so few costs are much above its highest. Capping those is safe.
            landmarks.unit = 1.25 * std::max(ticks[farthestOf(ticks)], 1.0) / search.ticksPerCost() / Landmarks::noWay;
        }
        // The next goes as far as it can from all so far.
        source = farthestOf(ticks, [&, unitsInTick = 1 / (landmarks.unit * search.ticksPerCost())](CellIndex cell) {
            const auto units = static_cast<std::int16_t>(std::min<double>(ticks[cell] * unitsInTick, Landmarks::noWay));
            std::int16_t nearest = Landmarks::noWay;
            for (const std::int16_t other : storage[cell]) {
                nearest = std::min(nearest, other);
            }
            storage[cell][landmark] = units;
            return std::min(nearest, units);
        });
    }
    return landmarks;
}

} // namespace navkiln
