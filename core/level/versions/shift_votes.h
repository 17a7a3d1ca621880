#pragma once

#include "core/level/level.h"

// What suggests a shift without trying them all: things that can be recognised in both versions of a level.

namespace navkiln {

/// One layer of one version, a byte a cell.
struct BytePlane {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> bytes;

    CellRect bounds() const { return {0, 0, width, height}; }
    const std::uint8_t* at(Cell cell) const { return &bytes[static_cast<std::size_t>(cell.y) * width + cell.x]; }
};

/// How many things moved by each amount.
using ShiftVotes = std::map<Cell, std::int64_t>;

/// A vote for each entry that both versions have, and whose cells all moved alike.
ShiftVotes entryVotes(const Level& before, const Level& after);

/// Adds a vote for each of a sample of the square patches that occur exactly once in each plane. `side` is at most 8.
void addPatchVotes(const BytePlane& before, const BytePlane& after, int side, ShiftVotes& votes);

} // namespace navkiln
