#include "core/formats/tiled/geometry.h"

namespace navkiln::tiled {

QTransform objectsToPlane(Topology topology, const View& view, Cell origin) {
    // On an isometric map, objects are measured along the grid's own axes, in tile heights.
    const bool isDiamond = view.isometric && !isHex(topology);
    const Point unit = isDiamond ? Point{1.0 * view.tileHeight, 1.0 * view.tileHeight} : pixelsInUnit(topology, view);
    QPointF firstCentre((isDiamond ? view.tileHeight : view.tileWidth) / 2.0, view.tileHeight / 2.0);
    if (isShiftedLine(topology, 0)) {
        (isFlatTop(topology) ? firstCentre.ry() : firstCentre.rx()) *= 2;
    }
    const Point corner = Point{1, 1} - centreOf(topology, origin);
    return QTransform::fromTranslate(corner.x, corner.y)
        .scale(1 / unit.x, 1 / unit.y)
        .translate(-firstCentre.x(), -firstCentre.y());
}

View viewToExport(const Level& level) {
    if (level.view.hasTileSize()) {
        return level.view;
    }
    const Topology topology = level.grid.topology;
    View view{32, 32};
    if (!level.tilesets.empty()) {
        view = {level.tilesets.front().tileWidth, level.tilesets.front().tileHeight};
    }
    view.hexSide = !isHex(topology) ? 0 : (isFlatTop(topology) ? view.tileWidth : view.tileHeight) / 2;
    return view;
}

} // namespace navkiln::tiled
