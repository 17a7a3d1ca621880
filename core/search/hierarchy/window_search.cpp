#include "core/search/hierarchy/window_search.h"

#include "core/grid/heuristic.h"

namespace navkiln {

std::size_t WindowSearch::run(CellRect window, Cell from, Cell to, Way way, double scale) {
    // A little more than is safe, so that of the many cells that tie on open ground the farthest goes first.
    const GridEstimate estimate(grid_.shape(), scale * 1.001);
    window_ = window;
    search_.begin({0, nodeOf(from)});
    std::size_t expanded = 0;
    search_.run({}, [&](NodeId node, double here) {
        ++expanded;
        const Cell cell = cellOf(node);
        const auto offer = [&](const Arc& arc) {
            const Cell next = cell + arc.offset;
            if (const double g = here + arc.cost; window.contains(next) && search_.improves(nodeOf(next), g)) {
                search_.open({g + estimate(next, to), nodeOf(next)}, node, g);
            }
        };
        if (const CellIndex index = grid_.layout().indexOf(cell); cell != to) {
            way == Way::Out ? grid_.forEachStep<Way::Out>(index, offer) : grid_.forEachStep<Way::In>(index, offer);
        }
        return cell == to;
    });
    return expanded;
}

void WindowSearch::appendWalkTo(Cell cell, std::vector<Cell>& cells) {
    search_.traceTo(nodeOf(cell), way_);
    for (const NodeId node : std::span(way_).subspan(1)) {
        cells.push_back(cellOf(node));
    }
}

} // namespace navkiln
