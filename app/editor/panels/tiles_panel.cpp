#include "app/editor/panels/panel_kinds.h"

namespace navkiln {

QWidget* makeTilesPanel(OpenLevel& /*open*/) {
    return new QWidget;
}

} // namespace navkiln
