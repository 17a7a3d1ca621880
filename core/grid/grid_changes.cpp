#include "core/grid/grid_changes.h"

#include <cstring>
#include <iterator>

namespace navkiln {
namespace {

std::vector<LinkEdge> sortedJumps(const CostGrid& grid) {
    std::vector<LinkEdge> jumps(grid.jumps().begin(), grid.jumps().end());
    std::ranges::sort(jumps);
    return jumps;
}

} // namespace

std::optional<std::vector<CellIndex>> cellsChangedBetween(const CostGrid& before, const CostGrid& after) {
    const Layout& layout = after.layout();
    const GridShape& shape = after.shape();
    if (before.shape() != shape) {
        return std::nullopt;
    }
    if (before.classes() == after.classes()) { // Copies of a grid share their arrays.
        return std::vector<CellIndex>();
    }
    const bool isNumberedAlike = before.classCosts() == after.classCosts();
    std::vector<CellIndex> changed;
    for (int y = 0; y < shape.height; ++y) {
        const CellIndex row = layout.indexOf({0, y});
        if (isNumberedAlike && std::memcmp(before.classes() + row, after.classes() + row, shape.width) == 0) {
            continue;
        }
        for (int x = 0; x < shape.width; ++x) {
            if (before.costAt({x, y}) != after.costAt({x, y})) {
                changed.push_back(row + x);
                for (int direction = 0; direction < directionCount(shape.topology); ++direction) {
                    changed.push_back(layout.indexOf(neighbour(shape.topology, {x, y}, direction)));
                }
            }
        }
        if (changed.size() > layout.size()) {
            return std::nullopt;
        }
    }
    std::vector<LinkEdge> links;
    std::ranges::set_symmetric_difference(sortedJumps(before), sortedJumps(after), std::back_inserter(links));
    for (const LinkEdge& link : links) {
        changed.insert(changed.end(), {layout.indexOf(link.from), layout.indexOf(link.to)});
    }
    return changed;
}

} // namespace navkiln
