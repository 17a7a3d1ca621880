#pragma once

#include "core/search/kernels/narrow_queue.h"
#include "core/search/kernels/tick_costs.h"
#include "core/search/prepared/jump_scanner.h"
#include "core/search/prepared/preprocessing.h"
#include "core/search/queries/path.h"

namespace navkiln {

/// Jump point search that reads its jumps from a table, and is led by landmarks. Points on a diagonal are not queued:
/// the lines that fan out from them are followed at once.
///
/// It expands a wave of points with nearly the same estimate together, one stage at a time, so that their cache misses
/// overlap and few branches depend on the map. A point that gets cheaper is expanded again.
class JumpSearch {
public:
    /// In ticks. With more, a cost would not fit beside a cell's index in 64 bits.
    static constexpr double maxStep = 4096;

    /// The preprocessing must have a jump table. All three must outlive it.
    JumpSearch(const CostGrid& grid, const TickCosts& tickCosts, const Preprocessing& preprocessing);

    void begin(Cell start, Cell goal);
    /// Expands at most this many points, and counts them in `path`. True when that is filled in. Throws Stopped.
    bool advance(std::size_t expansions, Path& path, StopToken stop);

private:
    static constexpr unsigned indexBits = 27;
    static constexpr std::size_t maxWave = 32;

    /// A cell on the way in some direction. It is packed so that moving takes two additions.
    struct Ray {
        std::uint64_t costAndIndex = 0;
        std::uint32_t rowAndColumn = 0;
        std::uint32_t parentAndDirection = 0;

        std::int64_t g() const { return static_cast<std::int64_t>(costAndIndex >> indexBits); }
        CellIndex index() const { return static_cast<CellIndex>(costAndIndex % (1U << indexBits)); }
        Cell cell() const { return {static_cast<int>(rowAndColumn % 65536), static_cast<int>(rowAndColumn / 65536)}; }
        std::uint32_t parent() const { return parentAndDirection / 16; }
        int direction() const { return static_cast<int>(parentAndDirection % 16); }
        Ray turned(std::uint32_t from, int towards) const { return {costAndIndex, rowAndColumn, from * 16 + towards}; }
    };

    /// What following a line reads. As a local value, it stays in registers while rays are written.
    struct Lines {
        const JumpRow* jumps;
        const Landmarks::Costs* costs;
        const std::uint32_t* pointAt;
        Ray goal;
    };

    Ray rayAt(Cell cell) const;
    Ray moved(Ray ray, int direction, int steps) const;
    bool isStraightAhead(Cell from, Cell to) const;
    void takeWave();
    void expandWave();
    // These write the ray where it lands, and return the new end, which leaves it out if the line just stops.
    Ray* followDiagonal(const Lines& lines, Ray from, Ray* end);
    Ray* followStraight(const Lines& lines, Ray from, int direction, Ray* end) const;
    void reach(std::span<const Ray> landings);
    void tracePath(Path& path) const;

    const CostGrid& grid_;
    const Preprocessing& preprocessing_;
    JumpScanner scanner_;
    std::int64_t straight_;
    std::int64_t diagonal_;
    double ticksInUnit_;
    std::array<Ray, 8> strides_{}; ///< What one step in each direction adds.

    bool isBackwards_ = false; ///< Every step costs the same both ways, so the ends may change places.
    Ray goal_;                 ///< With the cheapest way to it so far.
    Landmarks::Costs goalCosts_{};
    std::vector<Ray> points_; ///< Each time that a cell got cheaper, up to `pointCount_`. The first is the start.
    std::uint32_t pointCount_ = 0;
    LargeArray<std::uint32_t> pointAt_; ///< Never cleared: an entry counts only if that point is at its cell.
    NarrowQueue queue_;
    std::array<std::uint32_t, maxWave> wave_{};
    std::size_t waveSize_ = 0;
    std::size_t uncounted_ = 0; ///< A wave is expanded when the slices have paid for all of it.
    std::array<Ray, 8 * maxWave> diagonals_;
    std::vector<Ray> landings_;
};

} // namespace navkiln
