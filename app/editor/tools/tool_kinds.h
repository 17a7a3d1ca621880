#pragma once

#include "app/editor/tools/tool.h"

#include <span>

namespace navkiln {

struct ToolKind {
    const char* name; ///< Also the name of its icon.
    const char* title;
    const char* shortcut;
    const char* hint; ///< For the status bar.
    std::unique_ptr<Tool> (*make)(OpenLevel&);
    /// Its options, for the bar above the canvas.
    QWidget* (*makeOptions)(OpenLevel&) = nullptr;
    /// Whether it lays down the chosen terrain, tiles or stamp.
    bool paints = false;
    /// What choosing it does when it is the tool already.
    void (*chooseAgain)(Choices&) = nullptr;
    /// Whether it is of use on a map that cannot be edited.
    bool worksReadOnly = false;
};

template <typename Kind>
std::unique_ptr<Tool> makeTool(OpenLevel& open) {
    return std::make_unique<Kind>(open);
}

/// In the order of the tool bar.
std::span<const ToolKind> toolKinds();
const ToolKind& toolKind(std::string_view name);

/// Takes up the brush, unless the tool paints already.
void choosePaintingTool(Choices& choices);

/// Whether collision is shown: it is asked for, or a click would change terrain that tiles could hide.
bool drawsCollision(const Choices& choices, const Level& level);

extern const ToolKind brushTool;
extern const ToolKind eraserTool;
extern const ToolKind fillTool;
extern const ToolKind shapeTool;
extern const ToolKind fenceTool;
extern const ToolKind selectTool;
extern const ToolKind wandTool;
extern const ToolKind pointerTool;
extern const ToolKind markerTool;
extern const ToolKind doorTool;
extern const ToolKind linkTool;
extern const ToolKind portalTool;
extern const ToolKind routeTool;

} // namespace navkiln
