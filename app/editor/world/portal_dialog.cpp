#include "app/editor/world/portal_dialog.h"

#include "app/editor/style/dialogs.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"

namespace navkiln {

PortalDialog::PortalDialog(QWidget* parent, World world, const std::string& from)
    : QDialog(parent), world_(std::move(world)), status_(plainLabel()) {
    setWindowTitle("New portal");
    levels_->setObjectName("level");
    for (const WorldLevel& member : world_.levels) {
        levels_->addItem(text(member.name));
    }
    levels_->setCurrentIndex(world_.indexOf(from) == 0 && world_.levels.size() > 1 ? 1 : 0);
    forced_->setChecked(true);
    wayBack_->setChecked(true);
    QDialogButtonBox* buttons = dialogButtons(*this, "Add Portal");
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        confirm_ = buttons->buttonRole(button) == QDialogButtonBox::RejectRole ? confirm_ : button;
    }
    setLayout(columnOf(
        {rowOf({plainLabel("To"), levels_, {status_, 1}}), {preview_, 1}, rowOf({forced_, wayBack_, {}, buttons})}));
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

Destination PortalDialog::destination() const {
    // A marker can be moved later, and the portal follows.
    for (const Marker& marker : chosen().level->markers) {
        if (marker.at == cell_ && marker.area().isOneCell() && marker.reach != MarkerReach::None) {
            return {chosen().name, std::nullopt, marker.name};
        }
    }
    return {chosen().name, cell_};
}

void PortalDialog::showChoice() {
    Level shown = *chosen().level;
    const bool isBlocked = cell_ && std::ranges::all_of(shown.agents, [&](const Agent& agent) {
                               return agent.costOf(shown.terrainAt(*cell_)) == blockedCost;
                           });
    status_->setText(!cell_      ? "Click where it arrives."
                     : isBlocked ? text("Nobody can stand on " + cellText(*cell_) + ".")
                                 : text("It arrives at " + placeText(destination()) + "."));
    confirm_->setEnabled(cell_ && !isBlocked);
    if (cell_) {
        shown.markers.insert(shown.markers.begin(), {"arrival", *cell_, MarkerKind::Spawn});
    }
    preview_->showLevel(std::move(shown), false);
}

} // namespace navkiln
