#pragma once

#include "core/grid/layout.h"

#include <vector>

namespace navkiln {

/// A*'s open list: a binary heap in a total order, so that every platform expands the same cells.
class OpenList {
public:
    struct Entry {
        double f = 0;
        double g = 0;
        std::uint32_t offLine = 0; ///< Grows with the distance from the straight line between start and goal.
        CellIndex cell = 0;

        bool before(const Entry& other) const {
            if (f != other.f) {
                return f < other.f;
            }
            if (g != other.g) {
                return g > other.g;
            }
            return offLine != other.offLine ? offLine < other.offLine : cell < other.cell;
        }
    };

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
        for (std::size_t child = 1; child < count; child = 2 * hole + 1) {
            child += heap_[child + 1].before(heap_[child]) && child + 1 < count ? 1 : 0;
            heap_[hole] = heap_[child];
            hole = child;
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

} // namespace navkiln
