#include "app/editor/panels/entry_commands.h"

#include "app/editor/tools/tool_kinds.h"
#include "app/render/text.h"
#include "core/level/edits/new_entry.h"

namespace navkiln {

void selectEntry(OpenLevel& open, const std::optional<EntryRef>& entry) {
    open.choose([&](Choices& choices) {
        choices.entry = entry;
        if (entry && entry->section == Section::Terrains) {
            choices.holdTerrain(entry->name);
            choosePaintingTool(choices);
        } else if (entry && entry->section == Section::TileLayers) {
            choices.layer = entry->name;
        }
    });
}

void addAndSelect(OpenLevel& open, Section section) {
    EntryRef added;
    const auto add = [&](Level& level) {
        added = addEntry(level, section, {level.grid.width / 2, level.grid.height / 2});
    };
    if (open.document().edit("Add " + text(entryNoun(section)), add)) {
        selectEntry(open, added);
    }
}

void duplicateAndSelect(OpenLevel& open, const EntryRef& entry) {
    EntryRef copy;
    if (open.document().edit("Duplicate " + text(entryNoun(entry.section)),
                             [&](Level& level) { copy = duplicateEntry(level, entry); })) {
        selectEntry(open, copy);
    }
}

} // namespace navkiln
