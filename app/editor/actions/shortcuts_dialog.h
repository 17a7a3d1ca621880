#pragma once

#include "app/editor/actions/shortcuts.h"

#include <QDialog>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QPushButton>

namespace navkiln {

/// Changes the keys of actions. A change applies at once, unless another action has the key: then it waits for consent.
class ShortcutsDialog : public QDialog {
public:
    ShortcutsDialog(Shortcuts& shortcuts, QWidget* parent);

private:
    void propose(const Shortcuts::Keys& keys);
    void bindProposed();
    void showChosen();

    Shortcuts& shortcuts_;
    Shortcuts::Keys proposed_;
    ActionTable* table_;
    QWidget* editor_;
    QKeySequenceEdit* keys_;
    QLabel* advice_;
    QPushButton* reassign_;
};

} // namespace navkiln
