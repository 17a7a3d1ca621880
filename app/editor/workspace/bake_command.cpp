#include "app/editor/workspace/bake_command.h"

#include "app/editor/document/baker.h"
#include "app/editor/style/dialogs.h"
#include "core/level/edits/new_entry.h"

namespace navkiln {

void bakeOrOfferField(OpenLevel& open, QWidget* parent) {
    if (lacksFieldForGoal(open.level())) {
        PlainMessage box(parent, QMessageBox::Question, "This level has nothing to bake yet.",
                         "A bake stores fields and routes. A field shows the way to the goal from every cell.");
        const auto answer = box.choose({{QMessageBox::Yes, "&Add a Field and Bake"},
                                        {QMessageBox::No, "Bake &Without"},
                                        {QMessageBox::Cancel, "Cancel"}});
        if (answer == QMessageBox::Yes) {
            open.document().edit("Add field", [](Level& level) { addEntry(level, Section::Fields); });
        } else if (answer != QMessageBox::No) {
            return;
        }
    }
    open.baker().start();
}

} // namespace navkiln
