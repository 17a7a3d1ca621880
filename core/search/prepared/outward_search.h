#pragma once

#include "core/base/stop.h"
#include "core/search/kernels/bucket_queue.h"
#include "core/search/kernels/tick_costs.h"

namespace navkiln {

/// The ticks from one cell to every other. A field cannot serve: it holds the costs of the other way.
/// It is a kernel of its own because a heap takes several times as long over the whole map.
class OutwardSearch {
public:
    /// Both must outlive it.
    OutwardSearch(const CostGrid& grid, const TickCosts& tickCosts);

    /// Indexed as the grid's layout says; blockedCost where there is no way. Throws Stopped.
    const LargeArray<double>& from(CellIndex source, StopToken stop);

private:
    void expand(std::span<const CellIndex> cells);
    void queueImproved(std::span<const CellIndex> cells);

    const CostGrid& grid_;
    const TickCosts& tickCosts_;
    double bucketsInTick_;
    std::int64_t span_;
    std::int64_t bucket_ = 0;
    BucketQueue queue_;
    LargeArray<double> ticks_;
    CellBytes isQueued_;
    std::vector<CellIndex> improved_;
};

} // namespace navkiln
