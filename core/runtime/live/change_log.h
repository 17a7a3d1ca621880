#pragma once

#include "core/base/large_array.h"
#include "core/grid/topology.h"
#include "core/search/kernels/tiling.h"

namespace navkiln::runtime {

/// Counts a level's changes. 0 is the file.
using Version = std::uint64_t;

/// Where a level has changed since any earlier version, in a fixed amount of memory.
class ChangeLog {
public:
    explicit ChangeLog(const GridShape& shape) : blocks_(shape, blockBits) {}

    /// Call it before the first change.
    void makeRoom();
    /// Adds a cell to the change that is being made.
    void touch(Cell cell);
    /// Ends that change, as a small rectangle for each block of the map that it touched.
    void commit();

    Version version() const { return version_; }
    /// Sets `edited` to rectangles that hold every cell that was touched since then.
    void since(Version version, std::vector<CellRect>& edited) const;

    /// The same rectangles for some cells of the map, with no record of them.
    static std::vector<CellRect> rectanglesOver(const GridShape& shape, std::span<const Cell> cells);

private:
    static constexpr int blockBits = 4;
    static constexpr std::size_t mostRecent = 1024;

    void mergeTouched();

    Tiling blocks_;
    std::vector<std::pair<int, CellRect>> touched_; ///< With their blocks.
    Version version_ = 0;
    LargeArray<CellRect> recent_;    ///< A ring, with one for each version.
    LargeArray<Version> lastChange_; ///< Of each block, for whoever is further behind than the ring is long.
};

} // namespace navkiln::runtime
