#include "core/search/prepared/outward_search.h"

#include "core/search/kernels/prefetch.h"

#include <utility>

namespace navkiln {

OutwardSearch::OutwardSearch(const CostGrid& grid, const TickCosts& tickCosts)
    : grid_(grid), tickCosts_(tickCosts), bucketsInTick_(1 / tickCosts.cheapestStep),
      span_(static_cast<std::int64_t>(std::min(tickCosts.maxMove * bucketsInTick_ + 2, 6e4))), queue_(span_ + 1) {}

const LargeArray<double>& OutwardSearch::from(CellIndex source, StopToken stop) {
    ticks_.assign(grid_.layout().size(), blockedCost);
    isQueued_.assign(grid_.layout().size(), 0);
    ticks_[source] = 0;
    bucket_ = 0;
    queueImproved({&source, 1});
    for (std::vector<CellIndex> cells; queue_.first();) {
        stop.throwIfRequested();
        bucket_ = static_cast<std::int64_t>(queue_.first().value_or(0));
        queue_.takeFirst(cells);
        std::size_t kept = 0;
        for (const CellIndex cell : cells) {
            cells[kept] = cell;
            kept += std::exchange(isQueued_[cell], 0);
        }
        expand(std::span(cells).first(kept));
    }
    return ticks_;
}

/// Without a branch on whether a neighbour takes its offer, since that cannot be predicted.
void OutwardSearch::expand(std::span<const CellIndex> cells) {
    constexpr std::size_t lookAhead = 12;
    const Layout& layout = grid_.layout();
    const std::uint8_t* classes = grid_.classes();
    const std::uint8_t* steps = grid_.steps(Way::Out);
    const int stride = layout.stride();
    double* ticks = ticks_.data();
    improved_.resize(std::max(improved_.size(), 8 * cells.size() + 1));
    CellIndex* end = improved_.data();
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const CellIndex soon = cells[std::min(at + lookAhead, cells.size() - 1)];
        for (const CellIndex middle : {soon - stride, soon, soon + stride}) {
            prefetch(ticks + middle - 1);
            prefetch(ticks + middle + 1);
            prefetch(classes + middle);
        }
        prefetch(steps + soon);

        const CellIndex cell = cells[at];
        const double here = ticks[cell];
        const unsigned legal = layout.directions(steps[cell]);
        const std::array<CellIndex, 8>& offsets = layout.offsets(steps[cell]);
        const auto offer = [&](int direction, const std::array<double, 256>& prices) {
            const CellIndex next = cell + offsets[direction];
            constexpr std::array bar{blockedCost, 0.0};
            const double before = ticks[next];
            const double offered = here + prices[classes[next]] + bar[legal >> direction & 1U];
            ticks[next] = std::min(before, offered);
            *end = next;
            end += offered < before ? 1 : 0;
        };
        offer(0, tickCosts_.straight);
        offer(1, tickCosts_.straight);
        offer(2, tickCosts_.straight);
        offer(3, tickCosts_.straight);
        offer(4, tickCosts_.diagonal);
        offer(5, tickCosts_.diagonal);
        offer(6, tickCosts_.diagonal);
        offer(7, tickCosts_.diagonal);
    }
    queueImproved({improved_.data(), end});
    if (grid_.hasLinks()) {
        for (const CellIndex cell : cells) {
            grid_.forEachLink<Way::Out>(cell, [&](const Arc& link) {
                if (const double offered = ticks[cell] + tickCosts_.of(link); offered < ticks[link.other]) {
                    ticks[link.other] = offered;
                    queueImproved({&link.other, 1});
                }
            });
        }
    }
}

/// A cell that an expensive move has queued too early is expanded again if it gets cheaper.
void OutwardSearch::queueImproved(std::span<const CellIndex> cells) {
    const BucketQueue::Pusher queue(queue_);
    const auto highest = static_cast<double>(bucket_ + span_);
    const std::int64_t lowest = bucket_;
    const double bucketsInTick = bucketsInTick_;
    const double* ticks = ticks_.data();
    std::uint8_t* isQueued = isQueued_.data();
    for (const CellIndex cell : cells) {
        isQueued[cell] = 1;
        const auto bucket = static_cast<std::int64_t>(std::min(ticks[cell] * bucketsInTick, highest));
        queue.pushIf(true, std::max(bucket, lowest), cell);
    }
}

} // namespace navkiln
