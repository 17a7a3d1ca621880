#pragma once

#include "core/search/kernels/node_table.h"

#include <bit>
#include <map>
#include <vector>

namespace navkiln {

/// Ordered by lowest f, highest g, lowest `offLine`, then lowest node. Doubles from zero up sort as their bits do.
class OpenEntry {
public:
    OpenEntry(double f, double g, std::uint32_t offLine, NodeId node)
        : first_(std::bit_cast<std::int64_t>(f)), second_(-std::bit_cast<std::int64_t>(g)),
          third_(std::uint64_t{offLine} << 32U | static_cast<std::uint32_t>(node)) {}

    NodeId node() const { return static_cast<NodeId>(third_); }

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

/// One word, so that the heap is small and compares once. A float is enough for methods that are not exact.
class CoarseEntry {
public:
    CoarseEntry(double f, NodeId node)
        : bits_(std::uint64_t{std::bit_cast<std::uint32_t>(static_cast<float>(f))} << 32U |
                static_cast<std::uint32_t>(node)) {}
    NodeId node() const { return static_cast<NodeId>(bits_); }
    bool before(CoarseEntry other) const { return bits_ < other.bits_; }

private:
    std::uint64_t bits_;
};

/// Entries are in a total order, so that every platform expands the same cells.
template <typename Ordered>
class BinaryHeap {
public:
    using Entry = Ordered;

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

using ExactHeap = BinaryHeap<OpenEntry>;
using CoarseHeap = BinaryHeap<CoarseEntry>;

/// The lowest rank first, and within one the first to come. Faster than a heap where many nodes share a rank.
class RankQueue {
public:
    struct Entry {
        double rank = 0;
        NodeId id = 0;
        NodeId node() const { return id; }
    };

    bool empty() const { return taken_ == lowest_.size() && ranks_.empty(); }
    void clear() { *this = {}; }
    /// Its rank must be no lower than the last that was popped.
    void push(Entry entry) { ranks_[entry.rank].push_back(entry.id); }
    Entry pop() {
        if (taken_ == lowest_.size()) {
            lowest_ = std::move(ranks_.extract(ranks_.begin()).mapped());
            taken_ = 0;
        }
        return {.id = lowest_[taken_++]};
    }

private:
    std::map<double, std::vector<NodeId>> ranks_;
    std::vector<NodeId> lowest_;
    std::size_t taken_ = 0;
};

} // namespace navkiln
