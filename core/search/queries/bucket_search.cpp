#include "core/search/queries/bucket_search.h"

#include <cmath>
#include <stdexcept>

namespace navkiln {

BucketSearch::BucketSearch(const CostGrid& grid, const TickCosts& tickCosts, const Landmarks& landmarks)
    : grid_(grid), tickCosts_(tickCosts), landmarks_(landmarks),
      relaxation_(grid.layout(), grid.shape().topology, Improved),
      labels_(grid.layout().size(), NarrowLabels::unreached), improved_(1) {
    reprice();
}

void BucketSearch::reprice() {
    widthBits_ = std::ilogb(tickCosts_.cheapestStep);
    const auto span = static_cast<std::uint64_t>(std::min(std::ldexp(2 * tickCosts_.maxMove, -widthBits_) + 64, 6e4));
    if (span != span_ || !queue_) {
        queue_.emplace(span + 1);
        span_ = span;
    }
    maxSafeLabel_ = NarrowLabels::price(NarrowLabels::tickLimit - tickCosts_.maxMove - 1);
    std::ranges::transform(tickCosts_.straight, straight_.begin(), NarrowLabels::price);
    std::ranges::transform(tickCosts_.diagonal, diagonal_.begin(), NarrowLabels::price);
}

void BucketSearch::begin(const Ranking& ranking) {
    if (improvedCount_ > labels_.size() / 8) {
        std::ranges::fill(labels_, NarrowLabels::unreached);
    } else {
        for (const CellIndex cell : std::span(improved_).first(improvedCount_)) {
            labels_[cell] = NarrowLabels::unreached;
        }
    }
    ranking_ = ranking;
    queue_->clear();
    bucket_ = 0;
    hasOverflowed_ = false;
    wave_.assign(1, grid_.layout().indexOf(ranking.goal));
    done_ = 0;
    labels_[improved_[0] = wave_[0]] = Queued;
    improvedCount_ = queuedCount_ = 1;
}

BucketSearch::Progress BucketSearch::advance(std::size_t expansions, Path& path, StopToken stop) {
    while (done_ < wave_.size() || takeWave()) {
        stop.throwIfRequested();
        if (expansions == 0) {
            return Progress::Searching;
        }
        const auto cells = std::span(wave_).subspan(done_, std::min(expansions, wave_.size() - done_));
        // A cell improves at most eight others, and a group of four is always written whole.
        if (const std::size_t room = improvedCount_ + 8 * cells.size() + 4; room > improved_.size()) {
            improved_.resize(2 * room);
        }
        runWithBestInstructions([&]<Instructions Form> { improvedCount_ = expand<Form>(cells); });
        if (grid_.hasLinks()) {
            offerLinks(cells);
        }
        done_ += cells.size();
        expansions -= cells.size();
        path.expanded += cells.size();
    }
    return !hasOverflowed_ && tracePath(path) ? Progress::Done : Progress::GaveUp;
}

/// False when no cell that is left can be on a cheapest path.
bool BucketSearch::takeWave() {
    queueImproved();
    const std::uint64_t last = NarrowLabels::bucket(labels_[grid_.layout().indexOf(ranking_.start)], widthBits_);
    const bool isReached = labels_[grid_.layout().indexOf(ranking_.start)] != NarrowLabels::unreached;
    done_ = 0;
    wave_.clear();
    while (wave_.empty() && !hasOverflowed_ && queue_->first() && (!isReached || *queue_->first() <= last)) {
        bucket_ = *queue_->first();
        queue_->takeFirst(wave_);
        std::size_t kept = 0;
        for (const CellIndex cell : wave_) {
            const Label label = labels_[cell];
            labels_[cell] = label & ~Label{arrowMask};
            wave_[kept] = cell;
            kept += label & Queued;
        }
        wave_.resize(kept);
    }
    return !wave_.empty();
}

template <Instructions Form>
std::size_t BucketSearch::expand(std::span<const CellIndex> cells) {
    Label* labels = labels_.data();
    const std::uint8_t* classes = grid_.classes();
    const std::uint8_t* stepsIn = grid_.steps(Way::In);
    CellIndex* end = improved_.data() + improvedCount_;
    for (const CellIndex cell : cells) {
        NAVKILN_ASSERT(grid_.layout().holds(cell));
        // A cell that this wave has improved is queued again, and can wait until then.
        const std::uint8_t ways = (labels[cell] & arrowMask) == Improved ? 0 : stepsIn[cell];
        const Label straight = NarrowLabels::after(labels[cell], straight_[classes[cell]]);
        const Label diagonal = NarrowLabels::after(labels[cell], diagonal_[classes[cell]]);
        const unsigned moved = relaxation_.relax<Form>(labels + cell, ways, {straight, straight}, {diagonal, diagonal});
        end = relaxation_.across(moved).writeTo(relaxation_.beside(moved).writeTo(end, cell), cell);
    }
    return end - improved_.data();
}

void BucketSearch::offerLinks(std::span<const CellIndex> cells) {
    for (const CellIndex cell : cells) {
        grid_.forEachLink<Way::In>(cell, [&](const Arc& link) {
            const Label offer = NarrowLabels::after(labels_[cell], NarrowLabels::price(tickCosts_.of(link))) | Improved;
            if (offer < labels_[link.other] && (labels_[cell] & arrowMask) != Improved) {
                labels_[link.other] = offer;
                improved_.resize(std::max(improved_.size(), improvedCount_ + 1));
                improved_[improvedCount_++] = link.other;
            }
        });
    }
}

template <typename Estimate>
void BucketSearch::queueImproved(Estimate estimate) {
    Label* labels = labels_.data();
    const std::uint8_t* classes = grid_.classes();
    const std::uint8_t* stepsIn = grid_.steps(Way::In);
    const int stride = grid_.layout().stride();
    const int widthBits = widthBits_;
    const std::uint64_t lowest = bucket_;
    // Queueing a cell too early costs time, but never exactness.
    const std::uint64_t highest = bucket_ + span_;
    const BucketQueue::Pusher queue(*queue_);
    const Landmarks::Costs* bounds = landmarks_.costs.data();
    Label costliest = 0;
    for (const CellIndex cell : std::span(improved_).first(improvedCount_).subspan(queuedCount_)) {

        // Its neighbours' bounds are read as soon as it is expanded, and its own labels are at hand.
        if (bounds != nullptr) {
            prefetch(bounds + cell - stride);
            prefetch(bounds + cell + stride);
            prefetch(bounds + cell - 2);
            prefetch(bounds + cell + 2);
        }
        prefetch(labels + cell - 6);
        prefetch(labels + cell + 6);
        for (const CellIndex beyond : {cell - 2 * stride, cell + 2 * stride}) {
            prefetch(labels + beyond);
            prefetch(classes + beyond);
            prefetch(stepsIn + beyond);
        }

        const Label label = labels[cell];
        labels[cell] = (label & ~Label{arrowMask}) | Queued;
        costliest = std::max(costliest, label);
        const auto f = static_cast<std::uint64_t>((label >> arrowBits) + static_cast<std::int64_t>(estimate(cell)));
        queue.pushIf((label & arrowMask) == Improved, std::min(std::max(f >> widthBits, lowest), highest), cell);
    }
    queuedCount_ = improvedCount_;
    hasOverflowed_ = hasOverflowed_ || costliest > maxSafeLabel_;
}

void BucketSearch::queueImproved() {
    runWithBestInstructions([this]<Instructions> {
        const Layout& layout = grid_.layout();
        if (!landmarks_.costs.empty()) {
            queueImproved([costs = landmarks_.costs.data(), start = landmarks_.costs[layout.indexOf(ranking_.start)],
                           ticks = landmarks_.ticksInUnit(tickCosts_.ticksPerCost)](CellIndex cell) {
                return Landmarks::bound(start, costs[cell]) * ticks;
            });
        } else if (ranking_.heuristic == Heuristic::Hex) {
            // toAxial() with its choices made once: on flat tops, columns take the place of rows.
            const auto axial = [isFlat = isFlatTop(ranking_.topology),
                                lead = int{isShiftedLine(ranking_.topology, 0)}](Cell cell) {
                const Cell turned = isFlat ? Cell{cell.y, cell.x} : cell;
                return Cell{turned.x - ((turned.y + lead) >> 1), turned.y};
            };
            queueImproved([layout, axial, start = axial(ranking_.start),
                           ticks = static_cast<std::int64_t>(ranking_.straight)](CellIndex cell) {
                const Cell gap = axial(layout.cellOf(cell)) - start;
                return ticks * ((std::abs(gap.x) + std::abs(gap.y) + std::abs(gap.x + gap.y)) >> 1);
            });
        } else {
            queueImproved([&layout, ranking = ranking_](CellIndex cell) {
                return ranking.distance(ranking.start, layout.cellOf(cell));
            });
        }
    });
}

/// Every cell on a cheapest path has its final label, so the choice among them does not depend on the heuristic.
/// False when damaged landmarks have ended the search before that.
bool BucketSearch::tracePath(Path& path) const {
    const Layout& layout = grid_.layout();
    CellIndex index = layout.indexOf(ranking_.start);
    if (labels_[index] == NarrowLabels::unreached) {
        return true;
    }
    path.cells.push_back(ranking_.start);
    while (path.cells.back() != ranking_.goal) {
        const Cell cell = path.cells.back();
        const Label here = NarrowLabels::after(labels_[index], 0);
        Move best;
        std::uint32_t straightest = std::numeric_limits<std::uint32_t>::max();
        grid_.forEachOut(index, [&](const Arc& arc) {
            if ((labels_[arc.other] & ~Label{arrowMask}) == here - NarrowLabels::price(tickCosts_.of(arc))) {
                if (const std::uint32_t offLine = ranking_.offLine(cell + arc.offset); offLine < straightest) {
                    straightest = offLine;
                    best = {cell, cell + arc.offset, arc.cost, arc.link};
                }
            }
        });
        if (straightest == std::numeric_limits<std::uint32_t>::max()) {
            path.cells.clear();
            path.price(grid_);
            return false;
        }
        path.append(best);
        index = layout.indexOf(best.to);
    }
    path.found = true;
    return true;
}

} // namespace navkiln
