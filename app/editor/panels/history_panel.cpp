#include "app/editor/panels/panel_kinds.h"

#include <QUndoView>

namespace navkiln {

QWidget* makeHistoryPanel(OpenLevel& open) {
    auto* steps = new QUndoView(&open.document().history());
    steps->setEmptyLabel("As it was opened");
    steps->setFrameShape(QFrame::NoFrame);
    // Its keys could otherwise step back in the middle of a drag.
    steps->setFocusPolicy(Qt::NoFocus);
    return steps;
}

} // namespace navkiln
