#pragma once

#include "core/base/stop.h"
#include "core/search/fields/field_arrows.h"
#include "core/search/kernels/bucket_queue.h"
#include "core/search/kernels/field_label.h"
#include "core/search/kernels/relaxation.h"
#include "core/search/kernels/tick_costs.h"

#include <cmath>
#include <span>

namespace navkiln {

/// Dijkstra backwards, over a field's labels. A bucket is no wider than the cheapest step, so no step stays within one
/// and its cells can be settled in any order. Links may cost anything, so they wait in a heap of their own.
///
/// An eager search queues every cell that gets cheaper. A repair needs that, since cells in no bucket hold labels too.
/// It also lets a cell be expanded too early, and again later. So an expensive step rounds its bucket down by up to its
/// own price, and where costs are far apart the cells do not scatter one to a bucket.
template <typename Labels, bool IsEager>
class FieldSearch {
public:
    using Label = Labels::Label;

    FieldSearch(const CostGrid& grid, const TickCosts& tickCosts, Label* labels)
        : grid_(grid), tickCosts_(tickCosts), labels_(labels), widthBits_(std::ilogb(tickCosts.cheapestStep)),
          queue_(static_cast<std::size_t>(std::ldexp(tickCosts.maxStep, IsEager - widthBits_)) + 3),
          relaxation_(grid.layout(), grid.shape().topology) {
        for (std::size_t index = 0; index < straight_.size(); ++index) {
            straight_[index] = Labels::price(tickCosts.straight[index]);
            diagonal_[index] = Labels::price(tickCosts.diagonal[index]);
            const double buckets = std::max(1.0, std::ldexp(tickCosts.straight[index], -widthBits_));
            roundings_[index] = ~std::uint64_t{0} << std::ilogb(buckets);
        }
    }

    /// Spreads the labels of `sources` as far as they improve on others. False when the costs outgrow the labels.
    bool spread(std::span<const CellIndex> sources, StopToken stop) {
        for (const CellIndex cell : sources) {
            sources_.emplace_back(bucketOf(labels_[cell]), cell);
        }
        std::ranges::sort(sources_, std::greater());
        sources_.erase(std::unique(sources_.begin(), sources_.end()), sources_.end());
        // A cell that was queued early lies up to a step above its bucket.
        const double headroom = tickCosts_.maxMove + (IsEager ? tickCosts_.maxStep : 0);
        const double bucketLimit = std::ldexp(Labels::tickLimit - headroom, -widthBits_) - 1;
        for (std::uint64_t bucket = takeNextBucket(); bucket != noBucket; bucket = takeNextBucket()) {
            stop.throwIfRequested();
            if (static_cast<double>(bucket) >= bucketLimit) {
                return false;
            }
            if (grid_.hasLinks()) {
                settleLinks(bucket);
            }
            runWithBestInstructions(
                [&]<Instructions Form> { settleSteps<Form>(Labels::firstInBucket(bucket, widthBits_)); });
        }
        return true;
    }

private:
    static constexpr std::uint64_t noBucket = std::numeric_limits<std::uint64_t>::max();

    /// A label that a link would give to the cell where it starts.
    using Offer = std::pair<Label, CellIndex>;

    std::uint64_t bucketOf(Label label) const { return Labels::bucket(label, widthBits_); }

    /// A cell with a label above this is not queued where the offer would put it.
    static Label lastQueued(Label offer, int widthBits) {
        return IsEager ? offer | arrowMask : Labels::lastInBucket(offer, widthBits);
    }

    std::uint64_t takeNextBucket() {
        const std::uint64_t bucket =
            std::min({queue_.first().value_or(noBucket), offers_.empty() ? noBucket : bucketOf(offers_.top().first),
                      sources_.empty() ? noBucket : sources_.back().first});
        cells_.clear();
        if (queue_.first() == bucket) {
            queue_.takeFirst(cells_);
        }
        for (; !sources_.empty() && sources_.back().first == bucket; sources_.pop_back()) {
            cells_.push_back(sources_.back().second);
        }
        return bucket;
    }

    void offerLinksInto(CellIndex cell) {
        grid_.forEachLink<Way::In>(cell, [&](const Arc& link) {
            const Label label = Labels::after(labels_[cell], Labels::price(tickCosts_.of(link))) | linkArrow;
            if (label < labels_[link.other]) {
                offers_.emplace(label, link.other);
            }
        });
    }

    /// Takes the offers in this bucket, cheapest first, which leaves its labels final.
    void settleLinks(std::uint64_t bucket) {
        for (const CellIndex cell : cells_) {
            offerLinksInto(cell);
        }
        while (!offers_.empty() && bucketOf(offers_.top().first) == bucket) {
            const auto [label, cell] = offers_.top();
            offers_.pop();
            if (label < labels_[cell]) {
                if (labels_[cell] > lastQueued(label, widthBits_)) {
                    cells_.push_back(cell);
                }
                labels_[cell] = label;
                offerLinksInto(cell);
            }
        }
    }

    /// Relaxes a batch of cells and only then queues their neighbours, so that no relaxation waits on the queue.
    template <Instructions Form>
    void settleSteps(Label lowest) {
        constexpr std::size_t lookAhead = 32;
        constexpr std::size_t batch = 64;
        struct Outcome {
            Label straight;
            Label diagonal;
            unsigned moved;
            std::uint8_t costClass;
        };
        Label* labels = labels_;
        const std::uint8_t* classes = grid_.classes();
        const std::uint8_t* stepsIn = grid_.steps(Way::In);
        const std::ptrdiff_t stride = grid_.layout().stride();
        const int widthBits = widthBits_;
        const std::size_t count = cells_.size();
        cells_.resize(count + lookAhead, grid_.layout().indexOf({0, 0}));
        const BucketQueue::Pusher queue(queue_);
        std::array<Outcome, batch> outcomes;
        for (std::size_t first = 0; first < count; first += batch) {
            const CellIndex* cells = cells_.data() + first;
            const std::size_t size = std::min(batch, count - first);

            for (std::size_t at = 0; at < size; ++at) {
                const CellIndex soon = cells[at + lookAhead];
                Relaxation<Label>::prefetchAround(labels + soon, stride);
                prefetch(classes + soon);
                prefetch(stepsIn + soon);

                // A cell that was settled in a cheaper bucket makes offers that nobody takes: that is quicker than a
                // branch.
                const CellIndex cell = cells[at];
                NAVKILN_ASSERT(grid_.layout().holds(cell));
                const Label label = std::max(labels[cell], lowest);
                // The neighbours step into this cell, so all of them pay its cost.
                const std::uint8_t costClass = classes[cell];
                const Label straight = Labels::after(label, straight_[costClass]);
                const Label diagonal = Labels::after(label, diagonal_[costClass]);
                const unsigned moved = relaxation_.template relax<Form>(labels + cell, stepsIn[cell],
                                                                        {straight, lastQueued(straight, widthBits)},
                                                                        {diagonal, lastQueued(diagonal, widthBits)});
                outcomes[at] = {straight, diagonal, moved, costClass};
            }
            for (std::size_t at = 0; at < size; ++at) {
                const auto [straight, diagonal, moved, costClass] = outcomes[at];
                const std::uint64_t rounding = IsEager ? roundings_[costClass] : ~std::uint64_t{0};
                queue.push(Labels::bucket(straight, widthBits) & rounding, cells[at], relaxation_.beside(moved));
                queue.push(Labels::bucket(diagonal, widthBits) & rounding, cells[at], relaxation_.across(moved));
            }
        }
    }

    const CostGrid& grid_;
    const TickCosts& tickCosts_;
    Label* labels_;
    int widthBits_;
    std::array<typename Labels::Price, 256> straight_{};
    std::array<typename Labels::Price, 256> diagonal_{};
    std::array<std::uint64_t, 256> roundings_{}; ///< By class: the bits of a bucket that an eager search keeps.
    BucketQueue queue_;
    Relaxation<Label> relaxation_;
    std::vector<CellIndex> cells_;                            ///< Of the bucket being settled.
    LargeArray<std::pair<std::uint64_t, CellIndex>> sources_; ///< With their buckets, the lowest last.
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers_;
};

} // namespace navkiln
