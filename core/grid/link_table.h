#pragma once

#include "core/grid/layout.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace navkiln {

/// Links, looked up by one of their ends.
class LinkTable {
public:
    struct Entry {
        CellIndex here = 0;
        CellIndex there = 0;
        std::uint32_t jump = 0; ///< A place in CostGrid::jumps().
    };

    LinkTable() = default;
    LinkTable(std::vector<Entry> entries, const Layout& layout)
        : entries_(std::move(entries)), linked_(entries_.empty() ? 0 : layout.size()) {
        std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(entry.here, entry.jump); });
        for (const Entry& entry : entries_) {
            linked_[entry.here] = true;
        }
    }

    bool empty() const { return entries_.empty(); }
    bool has(CellIndex cell) const { return !entries_.empty() && linked_[cell]; }

    /// In the order of CostGrid::jumps().
    std::span<const Entry> at(CellIndex cell) const {
        if (!has(cell)) {
            return {};
        }
        const auto found = std::ranges::equal_range(entries_, cell, {}, &Entry::here);
        return {found.begin(), found.end()};
    }

private:
    std::vector<Entry> entries_;
    std::vector<bool> linked_;
};

} // namespace navkiln
