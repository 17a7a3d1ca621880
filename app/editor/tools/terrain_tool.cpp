#include "app/editor/tools/terrain_tool.h"

#include "app/render/colors.h"
#include "app/render/shapes.h"
#include "app/render/text.h"
#include "core/level/painting.h"

namespace navkiln {

std::unique_ptr<Drag> TerrainTool::press(const Pointer& pointer) {
    if (pointer.button == Qt::RightButton && level().grid.contains(pointer.cell)) {
        open().choose(&Choices::terrain, level().terrainAt(pointer.cell).name);
    }
    return pointer.button == Qt::LeftButton ? startPainting(pointer) : nullptr;
}

void TerrainTool::paint(const CellSet& cells) const {
    const int terrain = indexOfNamed(level().terrains, choices().terrain);
    open().document().extendGesture([&](Level& edited) { paintTerrain(edited, cells, terrain); });
}

void TerrainTool::finishPainting(const QString& verb) const {
    open().document().finishGesture(verb + ' ' + text(choices().terrain));
}

void TerrainTool::previewCells(QPainter& painter, const Viewport& view, const CellSet& cells) const {
    const QRgb color = terrainColor(*findNamed(level().terrains, choices().terrain));
    drawCellSet(painter, view, cells.clipped(level().grid.bounds()), withAlpha(color, 170), ink::white);
}

} // namespace navkiln
