#include "core/search/analyses/reach.h"

#include <bit>
#include <utility>

namespace navkiln {

std::vector<std::uint8_t> reachableFrom(const CostGrid& grid, std::span<const Cell> starts, StopToken stop) {
    const Layout& layout = grid.layout();
    std::vector<std::uint8_t> reached(layout.size());
    std::vector<CellIndex> next;
    const auto reach = [&](CellIndex index) {
        if (reached[index] == 0) {
            reached[index] = 1;
            next.push_back(index);
        }
    };
    for (const Cell start : starts) {
        if (grid.canStand(start)) {
            reach(layout.indexOf(start));
        }
    }
    for (std::vector<CellIndex> frontier; !next.empty(); frontier.clear()) {
        stop.throwIfRequested();
        frontier.swap(next);
        for (const CellIndex index : frontier) {
            grid.forEachOut(index, [&](const Arc& arc) { reach(arc.other); });
        }
    }

    // Squeezes the padding out in place: every row moves towards the front.
    const GridShape& shape = grid.shape();
    for (int y = 0; y < shape.height; ++y) {
        const std::uint8_t* row = reached.data() + layout.indexOf({0, y});
        std::copy(row, row + shape.width, reached.data() + shape.offsetOf({0, y}));
    }
    reached.resize(shape.cellCount());
    return reached;
}

std::vector<std::uint8_t> coveredGround(const CostGrid& grid, int agentSize, StopToken stop) {
    const GridShape& shape = grid.shape();
    std::vector<std::uint8_t> covered(shape.cellCount());
    forEachCell(shape, [&](Cell cell, std::size_t offset) { covered[offset] = grid.canStand(cell) ? 1 : 0; });

    // A footprint grows by one size when each of its cells is replaced by a footprint of size 2.
    std::vector<Cell> growth = footprint(shape.topology, {}, 2);
    std::ranges::transform(growth, growth.begin(), [&](Cell cell) { return toAxial(shape.topology, cell); });
    std::vector<Cell> rim;
    const auto grow = [&](Cell cell) {
        for (const Cell step : growth) {
            const Cell next = fromAxial(shape.topology, toAxial(shape.topology, cell) + step);
            if (std::exchange(covered[shape.offsetOf(next)], 1) == 0) {
                rim.push_back(next);
            }
        }
    };
    forEachCell(shape, [&](Cell cell, std::size_t) {
        if (agentSize > 1 && grid.canStand(cell)) {
            grow(cell);
        }
    });
    for (int size = 2; size < agentSize; ++size) {
        stop.throwIfRequested();
        std::ranges::for_each(std::exchange(rim, {}), grow);
    }
    return covered;
}

} // namespace navkiln
