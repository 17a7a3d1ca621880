#include "app/editor/world/place_dialog.h"

#include "app/editor/style/dialogs.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"

namespace navkiln {

PlaceDialog::PlaceDialog(QWidget* parent, World world, const Destination& shown, const Purpose& purpose)
    : QDialog(parent), world_(std::move(world)), event_(purpose.event), isGoal_(purpose.isGoal), status_(plainLabel()),
      options_(rowOf({})) {
    setWindowTitle(purpose.title);
    levels_->setObjectName("level");
    for (const WorldLevel& member : world_.levels) {
        levels_->addItem(text(member.name));
    }
    levels_->setCurrentIndex(std::max(world_.indexOf(shown.level), 0));
    const Marker* marker = findNamed(chosen().level->markers, shown.marker);
    if (const std::optional<Cell> cell = marker != nullptr ? marker->at : shown.at;
        cell && chosen().name == shown.level && chosen().level->grid.contains(*cell)) {
        cell_ = cell;
    }
    QDialogButtonBox* buttons = dialogButtons(*this, purpose.button);
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        confirm_ = buttons->buttonRole(button) == QDialogButtonBox::RejectRole ? confirm_ : button;
    }
    setLayout(
        columnOf({rowOf({plainLabel("Level"), levels_, {status_, 1}}), {preview_, 1}, rowOf({options_, {}, buttons})}));
    connect(levels_, &QComboBox::currentIndexChanged, this, [this] {
        cell_.reset();
        showChoice();
    });
    connect(preview_, &ImportPreview::cellClicked, this, [this](Cell cell) {
        cell_ = cell;
        showChoice();
    });
    showChoice();
    resize(860, 620);
}

Destination PlaceDialog::destination() const {
    // A marker can be moved later, and the place follows.
    for (const Marker& marker : chosen().level->markers) {
        if (marker.at == cell_ && marker.area().isOneCell() && marker.reach != MarkerReach::None) {
            return {chosen().name, std::nullopt, marker.name};
        }
    }
    // A goal is often an area, and any cell of it will do.
    for (const Marker& marker : chosen().level->markers) {
        if (isGoal_ && marker.kind == MarkerKind::Goal && marker.box().contains(*cell_)) {
            return {chosen().name, std::nullopt, marker.name};
        }
    }
    return {chosen().name, cell_};
}

void PlaceDialog::showChoice() {
    Level shown = *chosen().level;
    // A goal marker may be reached from beside it, as a chest is.
    const bool mustBeOpen = cell_ && (!isGoal_ || destination().marker.empty());
    const bool isBlocked = mustBeOpen && std::ranges::all_of(shown.agents, [&](const Agent& agent) {
                               return agent.costOf(shown.terrainAt(*cell_)) == blockedCost;
                           });
    status_->setText(!cell_ ? "Click where " + event_ + "."
                     : isBlocked
                         ? text("Nobody can stand on " + cellText(*cell_) + ".")
                         : event_.left(1).toUpper() + event_.mid(1) + text(" at " + placeText(destination()) + "."));
    confirm_->setEnabled(cell_ && !isBlocked);
    if (cell_) {
        shown.markers.insert(shown.markers.begin(), {"here", *cell_, isGoal_ ? MarkerKind::Goal : MarkerKind::Spawn});
    }
    preview_->showLevel(std::move(shown), false);
}

} // namespace navkiln
