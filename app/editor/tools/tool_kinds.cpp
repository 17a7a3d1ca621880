#include "app/editor/tools/tool_kinds.h"

namespace navkiln {

std::span<const ToolKind> toolKinds() {
    static const std::array kinds{brushTool,   eraserTool, fillTool, shapeTool, fenceTool,  selectTool, wandTool,
                                  pointerTool, markerTool, doorTool, linkTool,  portalTool, routeTool};
    return kinds;
}

const ToolKind& toolKind(std::string_view name) {
    const auto kinds = toolKinds();
    return *findNamed(kinds, name);
}

void choosePaintingTool(Choices& choices) {
    if (!toolKind(choices.tool).paints) {
        choices.tool = brushTool.name;
    }
}

} // namespace navkiln
