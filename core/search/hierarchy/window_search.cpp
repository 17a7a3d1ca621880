#include "core/search/hierarchy/window_search.h"

#include "core/grid/heuristic.h"

namespace navkiln {

void WindowSearch::begin(CellRect window, Cell from, Cell to, Way way, double scale) {
    window_ = window;
    to_ = to;
    direction_ = way;
    scale_ = scale;
    isOver_ = false;
    search_.begin({0, nodeOf(from)});
}

bool WindowSearch::advance(std::size_t& expanded, std::size_t limit) {
    if (isOver_ || expanded == limit) {
        return isOver_;
    }
    // A little more than is safe, so that of the many cells that tie on open ground the farthest goes first.
    const GridEstimate estimate(grid_.shape(), scale_ * 1.001);
    const auto last = search_.run({}, [&, window = window_, to = to_](NodeId node, double here) {
        const Cell cell = cellOf(node);
        const auto offer = [&](const Arc& arc) {
            const Cell next = cell + arc.offset;
            if (const double g = here + arc.cost; window.contains(next) && search_.improves(nodeOf(next), g)) {
                search_.open({g + estimate(next, to), nodeOf(next)}, node, g);
            }
        };
        if (const CellIndex index = grid_.layout().indexOf(cell); cell != to) {
            direction_ == Way::Out ? grid_.forEachStep<Way::Out>(index, offer)
                                   : grid_.forEachStep<Way::In>(index, offer);
        }
        return ++expanded == limit || cell == to;
    });
    isOver_ = !last || cellOf(*last) == to_;
    return isOver_;
}

void WindowSearch::appendWalkTo(Cell cell, std::vector<Cell>& cells) {
    search_.traceTo(nodeOf(cell), way_);
    for (const NodeId node : std::span(way_).subspan(1)) {
        cells.push_back(cellOf(node));
    }
}

} // namespace navkiln
