#include "core/grid/lazy_grid.h"

namespace navkiln {

LazyGrid::LazyGrid(const GroundView& ground)
    : ground_(ground), live_(ground), columns_(ground.shape.width / side + 1),
      preparedIn_(static_cast<std::size_t>(columns_) * (ground.shape.height / side + 1)) {}

void LazyGrid::reset(const GroundView& ground) {
    ground_ = ground;
    ++round_;
    live_.setTerrainCosts(ground.terrainCosts);
    live_.setLinks(ground.links);
}

void LazyGrid::prepareBlock(Cell cell) {
    const Cell corner{cell.x / side * side, cell.y / side * side};
    // Its steps depend on the cells just outside it too.
    live_.redo(ground_, CellRect{0, 0, side, side}.movedBy(corner).grown(1));
    preparedIn_[blockOf(cell)] = round_;
}

void LazyGrid::prepare(CellRect area) {
    area = area.intersected(ground_.shape.bounds());
    for (int y = area.top / side * side; y < area.bottom; y += side) {
        for (int x = area.left / side * side; x < area.right; x += side) {
            prepare(Cell{x, y});
        }
    }
}

void LazyGrid::prepareMovesFrom(Cell cell) {
    prepare(cell);
    for (const LinkTable::End& end : grid().linkTable().leaving(grid().layout().indexOf(cell))) {
        prepare(grid().layout().cellOf(end.there));
    }
}

} // namespace navkiln
