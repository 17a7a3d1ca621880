#include "app/editor/tools/tool_actions.h"

#include "app/editor/panels/entry_commands.h"
#include "app/editor/tools/selection_commands.h"
#include "app/editor/tools/tool_kinds.h"
#include "core/level/edits/figures.h"

namespace navkiln {
namespace {

bool hasSelection(LevelTab& tab) {
    return tab.open().choices().selection != nullptr;
}

/// The selected marker, door, link or route: what Delete removes when no cells are selected.
std::optional<EntryRef> entryOnMap(LevelTab& tab) {
    const std::optional<EntryRef>& entry = tab.open().choices().entry;
    return entry && !entryCells(tab.open().level(), *entry).empty() ? entry : std::nullopt;
}

void addClipboardActions(QMenu& menu, Actions& actions) {
    const auto cut = [](LevelTab& tab) {
        copySelection(tab.open());
        clearSelectedCells(tab.open(), "Cut");
    };
    const auto remove = [](LevelTab& tab) {
        if (hasSelection(tab)) {
            clearSelectedCells(tab.open(), "Delete cells");
        } else {
            removeAndReport(tab.open(), *entryOnMap(tab));
        }
    };
    menu.addActions({
        actions.addForTab({"cut", "Cu&t", {}, {"Ctrl+X"}}, cut, hasSelection),
        actions.addForTab(
            {"copy", "&Copy", {}, {"Ctrl+C"}}, [](LevelTab& tab) { copySelection(tab.open()); }, hasSelection),
        actions.addForTab({"paste", "&Paste", {}, {"Ctrl+V"}}, [](LevelTab& tab) { pasteCells(tab.open(), false); }),
        actions.addForTab({"paste-in-place", "Paste in P&lace", {}, {"Ctrl+Shift+V"}},
                          [](LevelTab& tab) { pasteCells(tab.open(), true); }),
        actions.addForTab({"delete", "&Delete", "remove", {"Del"}}, remove,
                          [](LevelTab& tab) { return hasSelection(tab) || entryOnMap(tab); }),
    });
}

void addSelectionActions(QMenu& menu, Actions& actions) {
    const auto selects = [](CellSet (*cells)(const CellSet& all, const CellSet& selected)) {
        return [cells](LevelTab& tab) {
            const CellSet all(tab.open().level().grid.bounds());
            tab.open().choose([&](Choices& choices) {
                choices.select(cells(all, choices.selection ? *choices.selection : CellSet()));
            });
        };
    };
    menu.addActions({
        actions.addForTab({"select-all", "Select &All", {}, {"Ctrl+A"}},
                          selects([](const CellSet& all, const CellSet&) { return all; })),
        actions.addForTab({"select-none", "Select &None", {}, {"Ctrl+Shift+A"}},
                          selects([](const CellSet&, const CellSet&) { return CellSet(); }), hasSelection),
        actions.addForTab({"invert-selection", "&Invert Selection", {}, {"Ctrl+I"}},
                          selects([](const CellSet& all, const CellSet& selected) { return all.without(selected); })),
    });
}

void addTurnActions(QMenu& menu, Actions& actions) {
    const auto add = [&](const ActionSpec& spec, Symmetry (*turn)(Topology)) {
        menu.addAction(actions.addForTab(
            spec, [turn](LevelTab& tab) { turnSelectionOrStamp(tab.open(), turn(tab.open().level().grid.topology)); }));
    };
    add({"flip-x", "Flip Left to Right", "flip-x", {"X"}}, [](Topology) { return Symmetry::flipAcross(); });
    add({"flip-y", "Flip Top to Bottom", "flip-y", {"Y"}}, Symmetry::flipDown);
    add({"rotate-right", "Rotate Clockwise", "rotate", {"Z"}}, [](Topology) { return Symmetry{1}; });
    add({"rotate-left", "Rotate Anticlockwise", {}, {"Shift+Z"}},
        [](Topology topology) { return Symmetry{1}.inverse(topology); });
}

} // namespace

void addEditActions(Places to, Actions& actions) {
    to.both(actions.addForTab(
        {"undo", "&Undo", "undo", QKeySequence::Undo}, [](LevelTab& tab) { tab.document().undo(); },
        [](LevelTab& tab) { return tab.document().undoStack().canUndo(); }));
    to.both(actions.addForTab(
        {"redo", "&Redo", "redo", {"Ctrl+Shift+Z"}}, [](LevelTab& tab) { tab.document().redo(); },
        [](LevelTab& tab) { return tab.document().undoStack().canRedo(); }));
    to.menu->addSeparator();
    addClipboardActions(*to.menu, actions);
    to.menu->addSeparator();
    addSelectionActions(*to.menu, actions);
    to.menu->addSeparator();
    addTurnActions(*to.menu, actions);
}

void addToolActions(Places to, Actions& actions) {
    for (const ToolKind& tool : toolKinds()) {
        const auto take = [&tool](Choices& choices) {
            if (std::exchange(choices.tool, tool.name) == tool.name && tool.chooseAgain != nullptr) {
                tool.chooseAgain(choices);
            }
        };
        to.both(actions.addChecked(
            {QString("tool-") + tool.name, tool.title, tool.name, {tool.shortcut}},
            [take](LevelTab& tab) { tab.open().choose(take); },
            [&tool](LevelTab& tab) { return tab.open().choices().tool == tool.name; }));
    }
    const auto resizeBrush = [](int by) {
        return [by](LevelTab& tab) {
            tab.open().choose(&Choices::brushSize, std::clamp(tab.open().choices().brushSize + by, 1, maxBrushSize));
        };
    };
    to.menu->addSeparator();
    to.menu->addAction(actions.addForTab({"smaller-brush", "Smaller Brush", {}, {"["}}, resizeBrush(-1)));
    to.menu->addAction(actions.addForTab({"larger-brush", "Larger Brush", {}, {"]"}}, resizeBrush(1)));
}

} // namespace navkiln
