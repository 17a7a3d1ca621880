#include "app/editor/forms/entry_forms.h"

#include "app/editor/forms/art_forms.h"
#include "app/editor/forms/level_forms.h"
#include "app/editor/forms/object_forms.h"
#include "app/editor/forms/typed_values.h"
#include "app/render/text.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/sharing.h"

#include <QCheckBox>

namespace navkiln {
namespace {

void addNameRow(Form& form, Section section, int index) {
    const auto set = [=](Level& level, const QString& name) {
        renameOwnEntry(level, {section, entryName(level, section, index)}, name.trimmed().toStdString());
    };
    form.addText("Name", {[=](const Level& level) { return text(entryName(level, section, index)); }, set});
}

void addSharedRow(Form& form, Section section, int index) {
    const auto entry = [=](const Level& level) { return EntryRef{section, entryName(level, section, index)}; };
    form.addFlag("Shared", {[=](const Level& level) { return isShared(level, entry(level)); },
                            [=, &form](Level& level, bool shares) {
                                setShared(level, entry(level), shares, form.open().document().knownShared());
                            }});
    auto* box = form.findChild<QCheckBox*>("Shared");
    box->setText("With every level");
    box->setToolTip("Saving puts it in the game's navkiln-definitions.yaml, and a change then reaches every level. "
                    "Untick it to give this level a version of its own, and tick it again to go back to the game's.");
}

void fillAgent(Form& form, KeyRows& rows, int index) {
    rows.addRest();
    if (index == 0) {
        form.addNote([](const Level&) { return "The first agent is the default."; });
    } else {
        form.addButton({}, "Make it the default", [&form, index] {
            form.commit("Default agent",
                        [&](Level& level) { moveEntry(level, {Section::Agents, level.agents[index].name}, 0); });
        });
    }
    form.addHeading("Its own costs");
    for (const Terrain& terrain : form.open().level().terrains) {
        const auto get = [index, name = terrain.name](const Level& level) {
            const auto& costs = level.agents[index].costs;
            return costs.contains(name) ? costText(costs.at(name)) : QString();
        };
        const auto set = [index, name = terrain.name](Level& level, const QString& typed) {
            level.agents[index].costs.erase(name);
            if (!typed.trimmed().isEmpty()) {
                level.agents[index].costs[name] = typedCost(typed);
            }
        };
        form.addText(text(terrain.name), {get, set}, costText(terrain.cost));
    }
}

/// Of two keys that exclude each other, the one that was just given stays.
void fillPortal(Form& form, KeyRows& rows, int index) {
    const auto after = [index](KeyRows& owner, const char* key, void (*settle)(Portal&)) {
        owner.afterChange(key, [=](Level& level) { settle(level.portals[index]); });
    };
    after(rows, "cells", [](Portal& portal) { portal.anywhere &= portal.cells.empty(); });
    after(rows, "anywhere", [](Portal& portal) {
        portal.cells.clear();
        portal.forced = false;
    });
    rows.addRest("to");
    KeyRows to = rows.inside("to");
    after(to, "at", [](Portal& portal) { portal.to.marker.clear(); });
    after(to, "marker",
          [](Portal& portal) { portal.to.at = portal.to.marker.empty() ? std::optional(Cell()) : std::nullopt; });
    to.addRest();
    form.addButton({}, "Follow it",
                   [&form, index] { emit form.open().followRequested(form.open().level().portals[index].to); });
}

/// A file may hold such a check, which then fails, so this is no rule of the level's.
void keepCostsInOrder(KeyRows& rows, int index) {
    for (const char* bound : {"min_cost", "max_cost"}) {
        rows.afterChange(bound, [=](Level& level) {
            if (const Check& check = level.checks[index]; check.maxCost && check.minCost > check.maxCost) {
                throw EditRefused("No path could pass: the minimum cost would be above the maximum.");
            }
        });
    }
}

void fillCheck(Form& form, KeyRows& rows, int index) {
    const auto isFair = [index](const Level& level) { return level.checks[index].expect == Expectation::Fair; };
    const auto addWhenFair = [&](bool fair, const std::function<void()>& add) {
        form.addWhen([=](const Level& level) { return isFair(level) == fair; }, add);
    };
    keepCostsInOrder(rows, index);
    rows.afterChange("expect", [index](Level& level) { fitToExpectation(level, level.checks[index]); });
    rows.afterChange("to", [index](Level& level) { level.checks[index].className.clear(); });
    rows.afterChange("class", [index](Level& level) { level.checks[index].to.clear(); });
    const auto nameOfKey = [&](const char* key) {
        return rows.text(key).as<std::string>([](const QString& name) { return name.toStdString(); }, text);
    };
    rows.add("expect");
    addWhenFair(false, [&] {
        rows.add("from");
        rows.add("to");
    });
    addWhenFair(true, [&] {
        rows.add("sides");
        form.addName("To marker", nameOfKey("to"), Section::Markers, "(none)");
        form.addName("To class", nameOfKey("class"), Section::Classes, "(none)");
        rows.add("tolerance");
        form.addNote([](const Level&) {
            return "With no marker and no class, it compares the ground that each side reaches first.";
        });
    });
    rows.addRest("min_cost");
    addWhenFair(false, [&] { rows.addRest(); });
}

void fillAcceptance(Form& form, KeyRows& rows, int index) {
    rows.addRest();
    form.addNote([=](const Level& level) {
        const Acceptance& entry = level.accepted[index];
        return text("Makes a note of the " + entry.rule + " finding" +
                    (entry.about ? " about " + entriesText({*entry.about}) : "") +
                    (entry.at ? " at " + cellText(*entry.at) : "") + ".");
    });
}

} // namespace

void fillEntryForm(Form& form, const EntryRef& entry) {
    if (entry.section == Section::Search) {
        return fillSearchForm(form);
    }
    const int index = indexOfEntry(form.open().level(), entry);
    form.addHeading(capitalised(text(entryNoun(entry.section))));
    addNameRow(form, entry.section, index);
    if (std::ranges::count(sharedSections, entry.section) > 0) {
        addSharedRow(form, entry.section, index);
    }
    KeyRows rows(form, entry.section, index);
    switch (entry.section) {
    case Section::Terrains:
        return fillTerrainForm(form, rows, index);
    case Section::Agents:
        return fillAgent(form, rows, index);
    case Section::Accepted:
        return fillAcceptance(form, rows, index);
    case Section::Tilesets:
        return fillTilesetForm(form, rows, index);
    case Section::TileLayers:
        return fillLayerForm(form, rows);
    case Section::Markers:
        return fillMarkerForm(form, {index});
    case Section::Classes:
        return fillClassForm(form, rows, index);
    case Section::Pictures:
        return fillPictureForm(form, rows, index);
    case Section::Portals:
        fillPortal(form, rows, index);
        break;
    case Section::Checks:
        return fillCheck(form, rows, index);
    default:
        break;
    }
    rows.addRest();
}

} // namespace navkiln
