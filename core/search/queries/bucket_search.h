#pragma once

#include "core/search/kernels/bucket_queue.h"
#include "core/search/kernels/field_label.h"
#include "core/search/kernels/relaxation.h"
#include "core/search/kernels/tick_costs.h"
#include "core/search/prepared/landmarks.h"
#include "core/search/queries/path.h"
#include "core/search/queries/ranking.h"

namespace navkiln {

/// Exact A* on a bucket queue, from the goal back to the start, since then all of a cell's neighbours pay one cost and
/// can be updated together. A bucket is expanded in no order, and a cell that gets cheaper is expanded again.
class BucketSearch {
public:
    enum class Progress { Searching, Done, GaveUp };

    /// The tick costs must fit narrow labels. All three must outlive it.
    BucketSearch(const CostGrid& grid, const TickCosts& tickCosts, const Landmarks& landmarks);

    /// Takes up the tick costs again, after they have changed.
    void reprice();

    /// The ranking's heuristic must be admissible. Landmarks, where there are any, take its place.
    void begin(const Ranking& ranking);
    /// Expands at most this many cells, counts them in `path`, and fills that in at the end. Throws Stopped.
    Progress advance(std::size_t expansions, Path& path, StopToken stop);

private:
    using Label = NarrowLabels::Label;

    /// What a label holds in place of an arrow.
    enum Mark : std::uint8_t { Expanded = 0, Queued = 1, Improved = arrowMask };

    bool takeWave();
    template <Instructions Form>
    std::size_t expand(std::span<const CellIndex> cells);
    void offerLinks(std::span<const CellIndex> cells);
    template <typename Estimate>
    void queueImproved(Estimate estimate);
    void queueImproved();
    bool tracePath(Path& path) const;

    const CostGrid& grid_;
    const TickCosts& tickCosts_;
    const Landmarks& landmarks_;
    int widthBits_ = 0;
    std::uint64_t span_ = 0;
    Label maxSafeLabel_ = 0; ///< One more move from above this could overflow.
    std::array<Label, 256> straight_{};
    std::array<Label, 256> diagonal_{};
    Relaxation<Label> relaxation_;
    LargeArray<Label> labels_;
    std::optional<BucketQueue> queue_;

    Ranking ranking_;
    std::uint64_t bucket_ = 0;
    bool hasOverflowed_ = false;
    std::vector<CellIndex> wave_; ///< What was in the bucket when it was taken; expanded up to `done_`.
    std::size_t done_ = 0;
    LargeArray<CellIndex> improved_; ///< Every improvement of this search, up to `improvedCount_`.
    std::size_t improvedCount_ = 0;
    std::size_t queuedCount_ = 0; ///< How many of them have been queued.
};

} // namespace navkiln
