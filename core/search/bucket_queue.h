#pragma once

#include "core/grid/layout.h"

#include <queue>

#include <bit>
#include <functional>
#include <optional>
#include <vector>

namespace navkiln {

/// Cells in numbered buckets, in no order within one. The buckets in use at one time span at most `span` numbers.
class BucketQueue {
public:
    explicit BucketQueue(std::size_t span) : ring_(std::bit_ceil(span + 1)), mask_(ring_.size() - 1), lists_(1) {}

    /// Adds `base` plus each of the first `count` offsets. It writes all four, so that the count costs no branch.
    void push(std::uint64_t bucket, CellIndex base, std::array<CellIndex, 4> offsets, std::size_t count) {
        List* list = &lists_[ring_[bucket & mask_]];
        if (list->cells.size() - list->count < offsets.size()) [[unlikely]] {
            if (count == 0) {
                return;
            }
            list = &makeRoom(bucket);
        }
        CellIndex* end = list->cells.data() + list->count;
        for (std::size_t lane = 0; lane < offsets.size(); ++lane) {
            end[lane] = base + offsets[lane];
        }
        list->count += count;
    }

    /// The lowest bucket that holds a cell.
    std::optional<std::uint64_t> first() const { return filled_.empty() ? std::nullopt : std::optional(filled_.top()); }

    /// Moves the first bucket's cells to `cells`.
    void takeFirst(std::vector<CellIndex>& cells);

private:
    struct List {
        std::vector<CellIndex> cells; ///< Only the first `count` are in use.
        std::size_t count = 0;
    };

    List& makeRoom(std::uint64_t bucket);

    std::vector<std::uint32_t> ring_; ///< Places in lists_. Empty buckets share the first, which has no room.
    std::size_t mask_;
    std::vector<List> lists_;
    std::vector<std::uint32_t> spareLists_;
    /// With costs far apart most buckets are empty, and walking the ring would take longer than the search.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> filled_;
};

} // namespace navkiln
