#pragma once

#include "core/grid/layout.h"
#include "core/search/kernels/instructions.h"
#include "core/search/kernels/prefetch.h"

#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <optional>

namespace navkiln {

/// Offers labels to a cell's neighbours without a branch, since whether each takes its offer cannot be predicted.
/// In every topology they lie in the 3×3 block around the cell, which is treated as three rows of four lanes.
template <typename Label>
class Relaxation {
public:
    struct Offer {
        Label label;        ///< With no arrow.
        Label lastInBucket; ///< A neighbour with a label above this is not yet in the offer's bucket.
    };

    /// Up to four neighbours, as offsets from the cell.
    struct Neighbours {
        std::array<CellIndex, 4> offsets{};
        std::size_t count = 0;

        /// Writes four indices, so that the count costs no branch, and returns the end of those that count.
        CellIndex* writeTo(CellIndex* end, CellIndex cell) const {
            const std::array<CellIndex, 4> copy = offsets;
            for (std::size_t lane = 0; lane < copy.size(); ++lane) {
                end[lane] = cell + copy[lane];
            }
            return end + count;
        }
    };

    /// With a `mark`, an offer carries that and not its arrow.
    Relaxation(const Layout& layout, Topology topology, std::optional<int> mark = {}) : stride_(layout.stride()) {
        for (unsigned stepsIn = 0; stepsIn < arrows_.size(); ++stepsIn) {
            arrows_[stepsIn].fill(never);
            const auto byte = static_cast<std::uint8_t>(stepsIn);
            for (unsigned left = layout.directions(byte); left != 0; left &= left - 1) {
                const Cell step = layout.steps(byte)[std::countr_zero(left)];
                arrows_[stepsIn][laneOf(step)] = mark.value_or(oppositeDirection(topology, std::countr_zero(left)));
            }
        }
        for (unsigned set = 0; set < 16; ++set) {
            for (unsigned left = set; left != 0; left &= left - 1) {
                beside_[set].offsets[beside_[set].count++] =
                    static_cast<CellIndex>(offsetOf(sideLanes[std::countr_zero(left)]));
                across_[set].offsets[across_[set].count++] =
                    static_cast<CellIndex>(offsetOf(cornerLanes[std::countr_zero(left)]));
            }
        }
    }

    /// The rows above and below, at both ends, since one may straddle two cache lines. Its own row was just written.
    static void prefetchAround(const Label* cell, std::ptrdiff_t stride) {
        prefetch(cell - stride - 1);
        prefetch(cell - stride + 2);

        prefetch(cell + stride - 1);
        prefetch(cell + stride + 2);
    }

    /// Gives each neighbour that can step to `cell` the offer with its arrow, where that is lower than what it has.
    /// Returns those that changed bucket, for beside() and across().
    template <Instructions Form>
    unsigned relax(Label* cell, std::uint8_t stepsIn, Offer straight, Offer diagonal) const {
#ifdef NAVKILN_VECTORS
        if constexpr (Form >= (sizeof(Label) == 4 ? Instructions::Vectors : Instructions::Avx2)) {
            return relaxVectors(cell, stepsIn, straight, diagonal);
        }
#endif
        const auto offer = [&](int lane, Offer made) {
            Label& label = cell[offsetOf(lane)];
            const Label before = label;
            label = std::min(before, made.label | arrows_[stepsIn][lane]);
            return static_cast<unsigned>(before > (made.lastInBucket | arrows_[stepsIn][lane]));
        };
        return offer(sideLanes[0], straight) | offer(sideLanes[1], straight) << 1U |
               offer(sideLanes[2], straight) << 2U | offer(sideLanes[3], straight) << 3U |
               offer(cornerLanes[0], diagonal) << 4U | offer(cornerLanes[1], diagonal) << 5U |
               offer(cornerLanes[2], diagonal) << 6U | offer(cornerLanes[3], diagonal) << 7U;
    }

    /// Those that took the straight offer, and those that took the diagonal one.
    const Neighbours& beside(unsigned moved) const { return beside_[moved % 16]; }
    const Neighbours& across(unsigned moved) const { return across_[moved / 16]; }

private:
    /// The arrow of a lane with no legal step: it turns any offer into one that nobody takes.
    static constexpr Label never = std::numeric_limits<Label>::max();
    static constexpr std::array sideLanes{1, 4, 6, 9};
    static constexpr std::array cornerLanes{0, 2, 8, 10};

    static int laneOf(Cell step) { return (step.y + 1) * 4 + step.x + 1; }
    std::ptrdiff_t offsetOf(int lane) const { return (lane / 4 - 1) * stride_ + lane % 4 - 1; }

#ifdef NAVKILN_VECTORS
    unsigned relaxVectors(Label* cell, std::uint8_t stepsIn, Offer straight, Offer diagonal) const {
        // GCC takes the attribute on a dependent type only in this form.
        typedef Label Lanes __attribute__((vector_size(4 * sizeof(Label)))); // NOLINT(modernize-use-using)
        Lanes moved{};
        const std::ptrdiff_t stride = stride_;
        const auto relaxRow = [&](int row, const Lanes& labels, const Lanes& lasts, const Lanes& bits) {
            Lanes arrows;
            Lanes before;
            std::memcpy(&arrows, &arrows_[stepsIn][4 * row], sizeof arrows);
            Label* first = cell + (row - 1) * stride - 1;
            std::memcpy(&before, first, sizeof before);
            const Lanes offered = labels | arrows;
            const Lanes after = before < offered ? before : offered;
            std::memcpy(first, &after, sizeof after);
            moved |= (before > (lasts | arrows)) & bits;
        };
        const Lanes sides = Lanes{} + straight.label;
        const Lanes sideLasts = Lanes{} + straight.lastInBucket;
        const Lanes outer = __builtin_shufflevector(Lanes{} + diagonal.label, sides, 0, 5, 2, 7);
        const Lanes outerLasts = __builtin_shufflevector(Lanes{} + diagonal.lastInBucket, sideLasts, 0, 5, 2, 7);
        relaxRow(0, outer, outerLasts, Lanes{16, 1, 32, 0});
        relaxRow(1, sides, sideLasts, Lanes{2, 0, 4, 0});
        relaxRow(2, outer, outerLasts, Lanes{64, 8, 128, 0});
        moved |= __builtin_shufflevector(moved, moved, 2, 3, 0, 1);
        return static_cast<unsigned>((moved | __builtin_shufflevector(moved, moved, 1, 0, 3, 2))[0]);
    }
#endif

    std::ptrdiff_t stride_;
    std::array<std::array<Label, 12>, 256> arrows_{}; ///< By a cell's steps in: each lane's arrow back to the cell.
    std::array<Neighbours, 16> beside_;
    std::array<Neighbours, 16> across_;
};

} // namespace navkiln
