#include "app/editor/panels/panel_kinds.h"

namespace navkiln {

QWidget* makeRoutesPanel(OpenLevel& /*open*/) {
    return new QWidget;
}

} // namespace navkiln
