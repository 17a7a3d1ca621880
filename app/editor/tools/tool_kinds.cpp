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

bool drawsCollision(const Choices& choices, const Level& level) {
    const bool changesTerrain = toolKind(choices.tool).paints
                                    ? choices.material == Material::Terrain
                                    : choices.tool == eraserTool.name && choices.erasure == Erasure::Terrain;
    return choices.showCollision ||
           (changesTerrain && !findNamed(level.terrains, choices.terrain)->art &&
            std::ranges::any_of(level.tileLayers, &TileLayer::visible) && !level.tilesets.empty());
}

void choosePaintingTool(Choices& choices) {
    if (!toolKind(choices.tool).paints) {
        choices.tool = brushTool.name;
    }
}

} // namespace navkiln
