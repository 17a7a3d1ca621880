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
    explicit BucketQueue(std::size_t span) : ring_(std::bit_ceil(span + 1)), mask_(ring_.size() - 1) {}

    void push(std::uint64_t bucket, CellIndex cell) {
        std::vector<CellIndex>& cells = ring_[bucket & mask_];
        if (cells.empty()) {
            filled_.push(bucket);
        }
        cells.push_back(cell);
    }

    /// The lowest bucket that holds a cell.
    std::optional<std::uint64_t> first() const { return filled_.empty() ? std::nullopt : std::optional(filled_.top()); }

    /// Moves the first bucket's cells to `cells`, which must be empty.
    void takeFirst(std::vector<CellIndex>& cells) {
        cells.swap(ring_[filled_.top() & mask_]);
        filled_.pop();
    }

private:
    std::vector<std::vector<CellIndex>> ring_;
    std::size_t mask_;
    /// With costs far apart most buckets are empty, and walking the ring would take longer than the search.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> filled_;
};

} // namespace navkiln
