#pragma once

#include "core/level/level.h"

namespace navkiln {

/// Where the parts of a level stand in its file. Lines count from 1.
struct EntryLines {
    std::map<EntryRef, int> entries;
    std::vector<int> rows; ///< Of `cells`; none in another tool's map.
    int rest = 1;          ///< For what has neither an entry nor a row: `baked`, or the level's start.

    /// With no entry, the first of `cells` gives the line of its row.
    int of(const std::optional<EntryRef>& entry, std::span<const Cell> cells = {}) const {
        if (entry) {
            const auto found = entries.find(*entry);
            return found != entries.end() && found->second > 0 ? found->second : rows.empty() ? rest : 1;
        }
        return !cells.empty() && cells.front().y >= 0 && cells.front().y < std::ssize(rows) ? rows[cells.front().y]
                                                                                            : rest;
    }
};

} // namespace navkiln
