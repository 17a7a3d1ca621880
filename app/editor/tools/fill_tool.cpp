#include "app/editor/tools/terrain_tool.h"
#include "app/editor/tools/tool_kinds.h"
#include "core/level/painting.h"

namespace navkiln {
namespace {

class FillTool : public TerrainTool {
public:
    using TerrainTool::TerrainTool;

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        previewCells(painter, view, CellSet(std::span(&pointer.cell, 1)));
    }

protected:
    std::unique_ptr<Drag> startPainting(const Pointer& pointer) override {
        paint(terrainPatch(level(), pointer.cell));
        finishPainting("Fill with");
        return nullptr;
    }
};

} // namespace

const ToolKind fillTool{"fill",
                        "Fill",
                        "F",
                        "Click to fill a patch of one terrain. Right-click picks.",
                        [](OpenLevel& open) -> std::unique_ptr<Tool> { return std::make_unique<FillTool>(open); },
                        nullptr};

} // namespace navkiln
