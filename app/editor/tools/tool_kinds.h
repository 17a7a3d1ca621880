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
    /// Its options, for the bar above the canvas; may be null.
    QWidget* (*makeOptions)(OpenLevel&);
};

/// In the order of the tool bar.
std::span<const ToolKind> toolKinds();
const ToolKind& toolKind(std::string_view name);

extern const ToolKind brushTool;
extern const ToolKind fillTool;
extern const ToolKind markerTool;

} // namespace navkiln
