#include "core/search/flow_field.h"

#include "core/search/bucket_queue.h"
#include "core/search/relaxation.h"
#include "core/search/tariff.h"

#include <cmath>

namespace navkiln {
namespace {

using ChosenLinks = std::unordered_map<CellIndex, LinkTable::Entry>;

/// Dijkstra backwards from the goals. A bucket is no wider than the cheapest step, so no step stays within one and its
/// cells can be settled in any order. Links may cost anything, so they wait in a heap of their own.
template <typename Labels>
class FieldSearch {
public:
    using Label = Labels::Label;

    FieldSearch(const CostGrid& grid, const Tariff& tariff, std::vector<Label>& labels, ChosenLinks& links)
        : grid_(grid), tariff_(tariff), labels_(labels), links_(links), widthBits_(std::ilogb(tariff.cheapestStep)),
          queue_(static_cast<std::size_t>(std::ldexp(tariff.dearestStep, -widthBits_)) + 3),
          relaxation_(grid.layout(), grid.shape().topology) {
        for (std::size_t index = 0; index < straight_.size(); ++index) {
            straight_[index] = Labels::price(tariff.straight[index]);
            diagonal_[index] = Labels::price(tariff.diagonal[index]);
        }
    }

    /// False when the costs outgrow the labels.
    bool run(std::span<const Cell> goals, double dearestMove, StopToken stop) {
        labels_.assign(grid_.layout().size(), Labels::unreached);
        for (const Cell goal : goals) {
            if (grid_.canStand(goal) && labels_[grid_.layout().indexOf(goal)] == Labels::unreached) {
                labels_[grid_.layout().indexOf(goal)] = goalArrow;
                queue_.push(0, grid_.layout().indexOf(goal), {}, 1);
            }
        }
        const double bucketLimit = std::ldexp(Labels::tickLimit - dearestMove, -widthBits_) - 1;
        while (queue_.first() || !offers_.empty()) {
            stop.throwIfRequested();
            const std::uint64_t bucket = takeNextBucket();
            if (static_cast<double>(bucket) >= bucketLimit) {
                return false;
            }
            dropSettled(bucket);
            if (!grid_.linksIn().empty()) {
                settleLinks(bucket);
            }
            settleSteps();
        }
        return true;
    }

private:
    /// A label that a link would give to the cell where it starts.
    struct Offer {
        Label label;
        LinkTable::Entry link;

        bool operator<(const Offer& other) const {
            return label != other.label ? label > other.label : link.jump > other.link.jump;
        }
    };

    std::uint64_t bucketOf(Label label) const { return Labels::bucket(label, widthBits_); }

    std::uint64_t takeNextBucket() {
        cells_.clear();
        const std::optional<std::uint64_t> first = queue_.first();
        if (!offers_.empty() && (!first || bucketOf(offers_.top().label) < *first)) {
            return bucketOf(offers_.top().label);
        }
        queue_.takeFirst(cells_);
        return *first;
    }

    /// Drops the cells that have since been settled in a cheaper bucket.
    void dropSettled(std::uint64_t bucket) {
        const Label* labels = labels_.data();
        const int widthBits = widthBits_;
        std::size_t kept = 0;
        for (const CellIndex cell : cells_) {
            cells_[kept] = cell;
            kept += Labels::bucket(labels[cell], widthBits) == bucket ? 1 : 0;
        }
        cells_.resize(kept);
    }

    void offerLinksInto(CellIndex cell) {
        for (const LinkTable::Entry& link : grid_.linksIn().at(cell)) {
            const Label label = Labels::after(labels_[cell], Labels::price(tariff_.links[link.jump])) | linkArrow;
            if (label < labels_[link.there]) {
                offers_.push({label, link});
            }
        }
    }

    /// Takes the offers in this bucket, cheapest first, which leaves its labels final.
    void settleLinks(std::uint64_t bucket) {
        for (const CellIndex cell : cells_) {
            if (grid_.linksIn().has(cell)) {
                offerLinksInto(cell);
            }
        }
        while (!offers_.empty() && bucketOf(offers_.top().label) == bucket) {
            const auto [label, link] = offers_.top();
            offers_.pop();
            if (label < labels_[link.there]) {
                if (labels_[link.there] > Labels::lastInBucket(label, widthBits_)) {
                    cells_.push_back(link.there);
                }
                labels_[link.there] = label;
                links_[link.there] = link;
                offerLinksInto(link.there);
            }
        }
    }

    void settleSteps() {
        constexpr std::size_t lookAhead = 12;
        Label* labels = labels_.data();
        const std::uint8_t* classes = grid_.classes();
        const std::uint8_t* moves = grid_.moves();
        const int stride = grid_.layout().stride();
        const int widthBits = widthBits_;
        const std::span<const CellIndex> cells = cells_;
        for (std::size_t place = 0; place < cells.size(); ++place) {
            const CellIndex soon = cells[std::min(place + lookAhead, cells.size() - 1)];
            prefetch(labels + soon - stride);
            prefetch(labels + soon);
            prefetch(labels + soon + stride);
            prefetch(classes + soon);
            prefetch(moves + soon);

            // The neighbours step into this cell, so all of them pay its cost.
            const CellIndex cell = cells[place];
            const Label straight = Labels::after(labels[cell], straight_[classes[cell]]);
            const Label diagonal = Labels::after(labels[cell], diagonal_[classes[cell]]);
            const unsigned moved =
                relaxation_.relax(labels + cell, moves[cell], {straight, Labels::lastInBucket(straight, widthBits)},
                                  {diagonal, Labels::lastInBucket(diagonal, widthBits)});
            const auto& beside = relaxation_.beside(moved);
            const auto& across = relaxation_.across(moved);
            queue_.push(Labels::bucket(straight, widthBits), cell, beside.offsets, beside.count);
            queue_.push(Labels::bucket(diagonal, widthBits), cell, across.offsets, across.count);
        }
    }

    const CostGrid& grid_;
    const Tariff& tariff_;
    std::vector<Label>& labels_;
    ChosenLinks& links_;
    int widthBits_;
    std::array<typename Labels::Price, 256> straight_{};
    std::array<typename Labels::Price, 256> diagonal_{};
    BucketQueue queue_;
    Relaxation<Label> relaxation_;
    std::vector<CellIndex> cells_; ///< Of the bucket being settled.
    std::priority_queue<Offer> offers_;
};

} // namespace

FlowField::FlowField(const CostGrid& grid, std::span<const Cell> goals, StopToken stop)
    : shape_(grid.shape()), layout_(grid.layout()) {
    const Tariff tariff(grid);
    ticksPerCost_ = tariff.ticksPerCost;
    double dearestMove = tariff.dearestStep;
    bool whole = true;
    for (const double ticks : tariff.links) {
        dearestMove = std::max(dearestMove, ticks);
        whole = whole && ticks >= 1 && ticks == std::floor(ticks);
    }
    // Both kinds of label give the same field wherever the narrow ones last, so it is safe to try those first.
    if (whole && dearestMove < NarrowLabels::tickLimit &&
        FieldSearch<NarrowLabels>(grid, tariff, narrow_, links_).run(goals, dearestMove, stop)) {
        return;
    }
    narrow_ = decltype(narrow_)();
    FieldSearch<WideLabels>(grid, tariff, wide_, links_).run(goals, dearestMove, stop);
}

std::optional<Cell> FlowField::next(Cell cell) const {
    const std::uint8_t arrow = arrowAt(cell);
    if (arrow == linkArrow) {
        return layout_.cellOf(links_.at(layout_.indexOf(cell)).here);
    }
    return arrow < linkArrow ? std::optional(neighbour(shape_.topology, cell, arrow)) : std::nullopt;
}

} // namespace navkiln
