#pragma once

#include "core/base/inlining.h"
#include "core/grid/layout.h"

#include <queue>

#include <bit>
#include <functional>
#include <optional>
#include <vector>

namespace navkiln {

/// Cells in numbered buckets, in no order within one. The buckets in use at one time span at most `span` numbers.
class BucketQueue {
    /// Four cells can be written at `next` while it is below `full`. Both are null for a bucket with no list.
    struct Room {
        CellIndex* next = nullptr;
        CellIndex* full = nullptr;
    };

public:
    /// As a local value, a hot loop can keep it in registers. It writes before it counts, which spares a branch.
    class Pusher {
    public:
        explicit Pusher(BucketQueue& queue) : queue_(queue), rooms_(queue.rooms_.data()), mask_(queue.mask_) {}

        /// Adds some of a cell's neighbours, as a Relaxation lists them.
        template <typename Neighbours>
        void push(std::uint64_t bucket, CellIndex cell, const Neighbours& neighbours) const {
            CellIndex*& next = nextIn(bucket);
            next = neighbours.writeTo(next, cell);
        }

        void pushIf(bool isWanted, std::uint64_t bucket, CellIndex cell) const {
            CellIndex*& next = nextIn(bucket);
            *next = cell;
            next += isWanted ? 1 : 0;
        }

    private:
        CellIndex*& nextIn(std::uint64_t bucket) const {
            Room& room = rooms_[bucket & mask_];
            if (room.next >= room.full) [[unlikely]] {
                queue_.makeRoom(bucket);
            }
            return room.next;
        }

        BucketQueue& queue_;
        Room* rooms_;
        std::size_t mask_;
    };

    explicit BucketQueue(std::size_t span)
        : rooms_(std::bit_ceil(span + 1)), listIndices_(rooms_.size()), mask_(rooms_.size() - 1) {}
    BucketQueue(const BucketQueue&) = delete;
    BucketQueue& operator=(const BucketQueue&) = delete;

    /// The lowest bucket that was pushed to. It may hold nothing.
    std::optional<std::uint64_t> first() const { return filled_.empty() ? std::nullopt : std::optional(filled_.top()); }

    /// Moves the first bucket's cells to `cells`.
    void takeFirst(std::vector<CellIndex>& cells);

    /// Keeps its memory, and uses it as before for the same work.
    void clear();

private:
    NAVKILN_NOINLINE void makeRoom(std::uint64_t bucket);

    std::vector<Room> rooms_;                ///< A ring.
    std::vector<std::uint32_t> listIndices_; ///< In lists_, for each room that has a list.
    std::size_t mask_;
    std::vector<std::vector<CellIndex>> lists_;
    std::vector<std::uint32_t> spareLists_;
    /// With costs far apart most buckets are empty, and walking the ring would take longer than the search.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> filled_;
};

} // namespace navkiln
