#include "app/editor/panels/panel_kinds.h"

namespace navkiln {

std::span<const PanelKind> panelKinds() {
    static constexpr std::array kinds{
        PanelKind{"terrains", "Terrains", Qt::LeftDockWidgetArea, 300, makeTerrainPanel},
        PanelKind{"contents", "Contents", Qt::RightDockWidgetArea, 340, makeContentsPanel},
        PanelKind{"inspector", "Inspector", Qt::RightDockWidgetArea, 300, makeInspectorPanel},
        PanelKind{"problems", "Problems", Qt::BottomDockWidgetArea, 130, makeProblemsPanel},
    };
    return kinds;
}

} // namespace navkiln
