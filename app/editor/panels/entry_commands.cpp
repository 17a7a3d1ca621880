#include "app/editor/panels/entry_commands.h"

#include "app/editor/tools/selection_commands.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/render/text.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/saved_stamps.h"

namespace navkiln {

namespace {

void holdSavedStamp(Choices& choices, const Level& level, const std::string& name) {
    std::optional<Stamp> stamp = stampOf(level, *findNamed(level.stamps, name));
    if (!stamp) {
        return;
    }
    // Tiles alone go on the chosen layer, as those from a sheet do.
    if (!stamp->withTerrain && stamp->source.tileLayers.size() == 1) {
        stamp->source.tileLayers.front().name = choices.layer;
    }
    choices.holdStamp(std::move(*stamp));
    choices.select({});
    choosePaintingTool(choices);
}

} // namespace

void selectEntry(OpenLevel& open, const std::optional<EntryRef>& entry) {
    open.choose([&](Choices& choices) {
        choices.entry = entry;
        choices.objects.clear();
        if (entry && entry->section == Section::Terrains) {
            choices.holdTerrain(entry->name);
            choosePaintingTool(choices);
        } else if (entry && entry->section == Section::TileLayers) {
            choices.layer = entry->name;
        } else if (entry && entry->section == Section::ObjectLayers) {
            choices.objectLayer = entry->name;
        } else if (entry && entry->section == Section::Classes) {
            choices.className = entry->name;
            choices.tool = markerTool.name;
        } else if (entry && entry->section == Section::Stamps) {
            holdSavedStamp(choices, open.level(), entry->name);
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
    if (entry.section == Section::Markers && !open.choices().objects.empty()) {
        return duplicateMarkers(open);
    }
    EntryRef copy;
    if (open.document().edit("Duplicate " + text(entryNoun(entry.section)),
                             [&](Level& level) { copy = duplicateEntry(level, entry); })) {
        selectEntry(open, copy);
    }
}

} // namespace navkiln
