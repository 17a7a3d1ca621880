#include "app/editor/panels/entry_commands.h"

#include "app/render/text.h"
#include "core/level/new_entry.h"

#include <QBoxLayout>

namespace navkiln {

void addAndSelect(OpenLevel& open, Section section) {
    EntryRef added;
    const auto add = [&](Level& level) {
        added = addEntry(level, section, {level.grid.width / 2, level.grid.height / 2});
    };
    if (open.document().edit("Add " + text(entryNoun(section)), add)) {
        open.choose([&](Choices& choices) {
            choices.entry = added;
            choices.terrain = section == Section::Terrains ? added.name : choices.terrain;
        });
    }
}

void removeAndReport(OpenLevel& open, const EntryRef& entry) {
    const Level before = open.level();
    const EntryRef removed = entry; // `entry` may be the selection, which the edit clears.
    if (!open.document().edit("Remove " + text(entryNoun(removed.section)),
                              [&](Level& level) { removeEntry(level, removed); })) {
        return;
    }
    QStringList others;
    for (const Section section : {Section::Fields, Section::Routes, Section::Checks}) {
        for (const std::string& name : entryNames(before, section)) {
            if (section != removed.section && indexOfEntry(open.level(), {section, name}) < 0) {
                others << text("the " + entryNoun(section) + " " + name);
            }
        }
    }
    emit open.announced("Removed " + text(removed.name) +
                        (others.isEmpty() ? "" : ", and with it " + others.join(", ")) + ".");
}

void layOutPanel(QWidget* panel, QWidget* view, std::initializer_list<QWidget*> buttons) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(2);
    for (QWidget* button : buttons) {
        row->addWidget(button);
    }
    row->addStretch();
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(view);
    layout->addLayout(row);
}

} // namespace navkiln
