#include "core/search/hierarchy/window_search.h"

#include "core/grid/heuristic.h"

namespace navkiln {

std::size_t WindowSearch::run(CellRect window, Cell from, Cell to, Way way, double scale) {
    // A little more than is safe, so that of the many cells that tie on open ground the farthest goes first.
    const GridEstimate estimate(grid_.shape(), scale * 1.001);
    const Layout& layout = grid_.layout();
    window_ = window;
    search_.begin(nodeOf(from));
    std::size_t expanded = 0;
    while (const auto node = search_.closeNext()) {
        ++expanded;
        const Cell cell = cellOf(*node);
        if (cell == to) {
            break;
        }
        const CellIndex index = layout.indexOf(cell);
        const std::uint8_t moves = grid_.moves()[index];
        const double here = search_.costOf(*node);
        for (unsigned left = layout.directions(moves); left != 0; left &= left - 1) {
            const int direction = std::countr_zero(left);
            const Cell next = cell + layout.steps(moves)[direction];
            const CellIndex entered = way == Way::Outwards ? index + layout.offsets(moves)[direction] : index;
            const double g = here + stepLength(grid_.shape(), direction) * grid_.classCosts()[grid_.classes()[entered]];
            if (window.contains(next) && search_.improves(nodeOf(next), g)) {
                search_.open(nodeOf(next), *node, g, estimate(next, to));
            }
        }
    }
    return expanded;
}

void WindowSearch::appendWalkTo(Cell cell, std::vector<Cell>& cells) {
    search_.traceTo(nodeOf(cell), way_);
    for (const GraphSearch::Node node : std::span(way_).subspan(1)) {
        cells.push_back(cellOf(node));
    }
}

} // namespace navkiln
