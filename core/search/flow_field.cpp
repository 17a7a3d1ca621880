#include "core/search/flow_field.h"

#include "core/search/bucket_queue.h"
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
    using Label = typename Labels::Label;

    FieldSearch(const CostGrid& grid, const Tariff& tariff, std::vector<Label>& labels, ChosenLinks& links)
        : grid_(grid), tariff_(tariff), labels_(labels), links_(links), widthBits_(std::ilogb(tariff.cheapestStep)),
          queue_(static_cast<std::size_t>(std::ldexp(tariff.dearestStep, -widthBits_)) + 3) {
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
                labels_[grid_.layout().indexOf(goal)] = FlowField::goalArrow;
                queue_.push(0, grid_.layout().indexOf(goal));
            }
        }
        while (queue_.first() || !offers_.empty()) {
            stop.throwIfRequested();
            const std::uint64_t bucket = takeNextBucket();
            if (std::ldexp(static_cast<double>(bucket) + 1, widthBits_) + dearestMove >= Labels::tickLimit) {
                return false;
            }
            if (!grid_.linksIn().empty()) {
                settleLinks(bucket);
            }
            settleSteps(bucket);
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

    void offerLinksInto(CellIndex cell) {
        for (const LinkTable::Entry& link : grid_.linksIn().at(cell)) {
            const Label label =
                Labels::after(labels_[cell], Labels::price(tariff_.links[link.jump])) | FlowField::linkArrow;
            if (label < labels_[link.there]) {
                offers_.push({label, link});
            }
        }
    }

    /// Takes the offers in this bucket, cheapest first, which leaves its labels final.
    void settleLinks(std::uint64_t bucket) {
        for (const CellIndex cell : cells_) {
            if (grid_.linksIn().has(cell) && bucketOf(labels_[cell]) == bucket) {
                offerLinksInto(cell);
            }
        }
        while (!offers_.empty() && bucketOf(offers_.top().label) == bucket) {
            const auto [label, link] = offers_.top();
            offers_.pop();
            if (label < labels_[link.there]) {
                if (bucketOf(labels_[link.there]) != bucket) {
                    cells_.push_back(link.there);
                }
                labels_[link.there] = label;
                links_[link.there] = link;
                offerLinksInto(link.there);
            }
        }
    }

    void settleSteps(std::uint64_t bucket) {
        const Layout& layout = grid_.layout();
        const Topology topology = grid_.shape().topology;
        const int sides = sideCount(topology);
        Label* labels = labels_.data();
        for (const CellIndex cell : cells_) {
            if (bucketOf(labels[cell]) != bucket) {
                continue; // It has since been settled in a cheaper bucket.
            }
            // The neighbours step into this cell, so all of them pay its cost.
            const Label straight = Labels::after(labels[cell], straight_[grid_.classes()[cell]]);
            const Label diagonal = Labels::after(labels[cell], diagonal_[grid_.classes()[cell]]);
            const std::uint8_t moves = grid_.moves()[cell];
            for (unsigned left = layout.directions(moves); left != 0; left &= left - 1) {
                const int direction = std::countr_zero(left);
                const CellIndex next = cell + layout.offsets(moves)[direction];
                const Label label = (direction < sides ? straight : diagonal) | oppositeDirection(topology, direction);
                if (label < labels[next]) {
                    if (bucketOf(label) != bucketOf(labels[next])) {
                        queue_.push(bucketOf(label), next);
                    }
                    labels[next] = label;
                }
            }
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
