#include "app/editor/workspace/new_level_dialog.h"

#include "app/editor/style/dialogs.h"
#include "app/editor/style/widgets.h"
#include "core/level/edits/new_level.h"

#include <QFormLayout>

namespace navkiln {
namespace {

QSpinBox* sideBox(const QString& name, int cells) {
    QSpinBox* box = spinBox(name, 1, maxGridSide, cells);
    box->setSuffix(" cells");
    return box;
}

} // namespace

NewLevelDialog::NewLevelDialog(QWidget* parent)
    : QDialog(parent), name_(new QLineEdit), topology_(new QComboBox), width_(sideBox("width", 48)),
      height_(sideBox("height", 32)) {
    setWindowTitle("New level");
    name_->setPlaceholderText("Untitled");
    topology_->addItems({"Squares, 4 directions", "Squares, 8 directions", "Pointy hexes, odd rows shifted",
                         "Pointy hexes, even rows shifted", "Flat hexes, odd columns shifted",
                         "Flat hexes, even columns shifted"});
    topology_->setCurrentIndex(static_cast<int>(Topology::Square8));
    auto* buttons = dialogButtons(*this, "Create");

    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 16);
    form->setSpacing(10);
    form->addRow("&Name", name_);
    form->addRow("&Grid", topology_);
    form->addRow("&Width", width_);
    form->addRow("&Height", height_);
    form->addRow(buttons);
}

Level NewLevelDialog::level() const {
    Level made = newLevel(static_cast<Topology>(topology_->currentIndex()), width_->value(), height_->value());
    made.name = name_->text().trimmed().toStdString();
    return made;
}

} // namespace navkiln
