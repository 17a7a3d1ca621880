#include "app/editor/tools/paint_tool.h"
#include "app/editor/tools/patch_cache.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/editor/tools/tool_options.h"

namespace navkiln {
namespace {

class FillTool : public PaintTool {
public:
    explicit FillTool(OpenLevel& open) : PaintTool(open), patches_(open) {}

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        previewCover(painter, view, patches_.soFar(pointer.cell), pointer.cell);
    }

protected:
    std::optional<Drag> startPainting(const Pointer& pointer) override {
        const CellSet cells = patches_.whole(pointer.cell);
        open().document().edit(describe("Fill with"), [&](Level& edited) { cover(edited, cells, pointer.cell); });
        return std::nullopt;
    }

private:
    PatchCache patches_;
};

} // namespace

const ToolKind fillTool{
    .name = "fill",
    .title = "Fill",
    .shortcut = "F",
    .hint = "Click to fill a patch. Right-click picks; right-drag takes a stamp.",
    .make = makeTool<FillTool>,
    .makeOptions = [](OpenLevel& open) { return optionRow({scatterOption(open), mirrorOption(open)}); },
    .paints = true};

} // namespace navkiln
