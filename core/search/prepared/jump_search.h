#pragma once

#include "core/search/kernels/tick_costs.h"
#include "core/search/prepared/jump_scanner.h"
#include "core/search/prepared/preprocessing.h"
#include "core/search/queries/path.h"

namespace navkiln {

/// Jump point search that reads its jumps from a table, and is led by landmarks. Points on a diagonal are not queued:
/// the lines that fan out from them are followed at once. Landmarks round their costs, so a point can be reopened.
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
    struct Node {
        std::int64_t g = 0;
        CellIndex parent = 0;
        std::uint16_t search = 0; ///< The rest is stale unless this is `search_`.
        std::uint8_t arrival = 0;
        bool isOpen = false;
    };
    struct Position {
        CellIndex index;
        Cell cell;
        std::int64_t g;
    };

    Position moved(Position position, int direction, int steps) const;
    void followStraight(CellIndex parent, Position from, int direction);
    void followDiagonal(Position from, int direction);
    void reach(CellIndex parent, Position position, int arrival);
    void tracePath(Path& path) const;

    const CostGrid& grid_;
    const Preprocessing& preprocessing_;
    JumpScanner scanner_;
    std::int64_t straight_;
    std::int64_t diagonal_;
    double ticksInUnit_;
    LargeArray<Node> nodes_;
    std::uint16_t search_ = 0;
    Cell goal_;
    Landmarks::Costs goalCosts_{};
    std::vector<std::uint64_t> heap_; ///< f above the cell's index, the lowest on top.
};

} // namespace navkiln
