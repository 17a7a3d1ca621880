#pragma once

#include "core/grid/layout.h"

#include <bit>
#include <vector>

namespace navkiln {

/// Ordered by lowest f, highest g, lowest `offLine`, then lowest cell. Doubles from zero up sort as their bits do.
class OpenEntry {
public:
    OpenEntry(double f, double g, std::uint32_t offLine, CellIndex cell)
        : first_(std::bit_cast<std::int64_t>(f)), second_(-std::bit_cast<std::int64_t>(g)),
          third_(std::uint64_t{offLine} << 32U | static_cast<std::uint32_t>(cell)) {}

    CellIndex cell() const { return static_cast<CellIndex>(third_); }

    /// Ties are common, so each key carries into the one before and no branch is needed.
    bool before(const OpenEntry& other) const {
        const std::int64_t carry = third_ < other.third_ ? 1 : 0;
        return first_ < other.first_ + static_cast<std::int64_t>(second_ < other.second_ + carry);
    }

private:
    std::int64_t first_;
    std::int64_t second_;
    std::uint64_t third_;
};

/// Entries are in a total order, so that every platform expands the same cells.
template <typename Entry>
class BinaryHeap {
public:
    bool empty() const { return heap_.empty(); }
    void clear() { heap_.clear(); }

    void push(const Entry& entry) {
        heap_.push_back(entry);
        raise(heap_.size() - 1, entry);
    }

    Entry pop() {
        const Entry first = heap_.front();
        // Sinks the hole to a leaf and raises the last entry from there, which takes half the comparisons.
        const std::size_t count = heap_.size() - 1;
        std::size_t hole = 0;
        for (std::size_t child = 1; child + 1 < count; child = 2 * hole + 1) {
            child += static_cast<std::size_t>(heap_[child + 1].before(heap_[child]));
            heap_[hole] = heap_[child];
            hole = child;
        }
        if (2 * hole + 2 == count) { // An only child.
            heap_[hole] = heap_[count - 1];
            hole = count - 1;
        }
        raise(hole, heap_.back());
        heap_.pop_back();
        return first;
    }

private:
    void raise(std::size_t hole, Entry entry) {
        for (; hole > 0 && entry.before(heap_[(hole - 1) / 2]); hole = (hole - 1) / 2) {
            heap_[hole] = heap_[(hole - 1) / 2];
        }
        heap_[hole] = entry;
    }

    std::vector<Entry> heap_;
};

using OpenList = BinaryHeap<OpenEntry>;

} // namespace navkiln
