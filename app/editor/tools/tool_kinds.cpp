#include "app/editor/tools/tool_kinds.h"

namespace navkiln {

std::span<const ToolKind> toolKinds() {
    static const std::array kinds{brushTool, fillTool, markerTool};
    return kinds;
}

const ToolKind& toolKind(std::string_view name) {
    const auto kinds = toolKinds();
    return *findNamed(kinds, name);
}

} // namespace navkiln
