#include "app/editor/world/portal_dialog.h"

namespace navkiln {

PortalDialog::PortalDialog(QWidget* parent, const World& world, const std::string& from)
    : PlaceDialog(parent, world, {world.levels[world.indexOf(from) == 0 && world.levels.size() > 1 ? 1 : 0].name},
                  {"New portal", "it arrives", "Add Portal"}) {
    for (QCheckBox* option : {forced_, wayBack_}) {
        option->setChecked(true);
        addOption(option);
    }
}

} // namespace navkiln
