#include "app/editor/panels/panel_kinds.h"

namespace navkiln {

std::span<const PanelKind> panelKinds() {
    static constexpr std::array kinds{
        PanelKind{"terrains", "Terrains", Qt::LeftDockWidgetArea, 300, makeTerrainPanel},
        PanelKind{"tiles", "Tiles", Qt::LeftDockWidgetArea, 300, makeTilesPanel, true},
        PanelKind{"minimap", "Minimap", Qt::LeftDockWidgetArea, 160, makeMinimapPanel},
        PanelKind{"layers", "Layers", Qt::LeftDockWidgetArea, 160, makeLayersPanel, true},
        PanelKind{"contents", "Contents", Qt::RightDockWidgetArea, 340, makeContentsPanel},
        PanelKind{"inspector", "Inspector", Qt::RightDockWidgetArea, 300, makeInspectorPanel},
        PanelKind{"problems", "Problems", Qt::BottomDockWidgetArea, 130, makeProblemsPanel},
        PanelKind{"routes", "Routes", Qt::BottomDockWidgetArea, 130, makeRoutesPanel, true},
    };
    return kinds;
}

} // namespace navkiln
