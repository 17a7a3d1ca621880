#include "app/editor/panels/panel_kinds.h"

namespace navkiln {

QWidget* makeMinimapPanel(OpenLevel& /*open*/) {
    return new QWidget;
}

} // namespace navkiln
