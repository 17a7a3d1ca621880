#include "core/search/reach.h"

#include <bit>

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
            const std::uint8_t moves = grid.moves()[index];
            for (unsigned left = layout.directions(moves); left != 0; left &= left - 1) {
                reach(index + layout.offsets(moves)[std::countr_zero(left)]);
            }
            for (const LinkTable::Entry& link : grid.linksOut().at(index)) {
                reach(link.there);
            }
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

} // namespace navkiln
