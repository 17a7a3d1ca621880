#include "app/editor/panels/panel_kinds.h"

namespace navkiln {

QWidget* makeLayersPanel(OpenLevel& /*open*/) {
    return new QWidget;
}

} // namespace navkiln
