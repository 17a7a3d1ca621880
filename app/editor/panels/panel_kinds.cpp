#include "app/editor/panels/panel_kinds.h"

namespace navkiln {

std::span<const PanelKind> panelKinds() {
    static constexpr std::array kinds{
        PanelKind{"terrains", "Terrains", Qt::LeftDockWidgetArea, 230, makeTerrainPanel},
        PanelKind{"objects", "Objects", Qt::LeftDockWidgetArea, 230, makeObjectsPanel, true},
        PanelKind{"tiles", "Tiles", Qt::LeftDockWidgetArea, 270, makeTilesPanel},
        PanelKind{"stamps", "Stamps", Qt::LeftDockWidgetArea, 270, makeStampsPanel, true},
        PanelKind{"layers", "Layers", Qt::LeftDockWidgetArea, 150, makeLayersPanel},
        PanelKind{"object-layers", "Object Layers", Qt::LeftDockWidgetArea, 150, makeObjectLayersPanel, true},
        PanelKind{"contents", "Contents", Qt::RightDockWidgetArea, 340, makeContentsPanel, false, 260},
        PanelKind{"history", "History", Qt::RightDockWidgetArea, 340, makeHistoryPanel, true},
        PanelKind{"inspector", "Inspector", Qt::RightDockWidgetArea, 300, makeInspectorPanel, false, 260},
        PanelKind{"minimap", "Minimap", Qt::BottomDockWidgetArea, 130, makeMinimapPanel, false, 180},
        PanelKind{"problems", "Problems", Qt::BottomDockWidgetArea, 130, makeProblemsPanel, false, 1400},
        PanelKind{"routes", "Routes", Qt::BottomDockWidgetArea, 130, makeRoutesPanel, true},
    };
    return kinds;
}

} // namespace navkiln
