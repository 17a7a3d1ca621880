#include "app/editor/tools/tool_actions.h"

#include "app/editor/tools/selection_commands.h"
#include "app/editor/tools/tool_kinds.h"
#include "core/level/edits/figures.h"

namespace navkiln {
namespace {

bool hasSelection(OpenLevel& open) {
    return open.choices().selection != nullptr;
}

/// The selected marker, door, link or route: what Delete removes when no cells are selected.
std::optional<EntryRef> entryOnMap(OpenLevel& open) {
    const std::optional<EntryRef>& entry = open.choices().entry;
    return entry && !entryCells(open.level(), *entry).empty() ? entry : std::nullopt;
}

void addClipboardActions(QMenu& menu, Actions& actions) {
    const auto hasMarkers = [](OpenLevel& open) { return !open.choices().selectedMarkers().empty(); };
    const auto canCopy = [=](OpenLevel& open) { return hasSelection(open) || hasMarkers(open); };
    const auto remove = [](OpenLevel& open) {
        if (hasSelection(open)) {
            clearSelectedCells(open, "Delete cells");
        } else {
            removeAndReport(open, *entryOnMap(open));
        }
    };
    menu.addActions({
        actions.addForLevel({"cut", "Cu&t", {}, {"Ctrl+X"}}, cutSelection, canCopy),
        actions.addForLevel({"copy", "&Copy", {}, {"Ctrl+C"}}, copySelection, canCopy),
        actions.addForLevel({"paste", "&Paste", {}, {"Ctrl+V"}}, [](OpenLevel& open) { pasteCells(open, false); }),
        actions.addForLevel({"paste-in-place", "Paste in P&lace", {}, {"Ctrl+Shift+V"}},
                            [](OpenLevel& open) { pasteCells(open, true); }),
        actions.addForLevel({"duplicate", "D&uplicate Markers", {}, {"Ctrl+D"}}, duplicateMarkers, hasMarkers),
        actions.addForLevel({"delete", "&Delete", "remove", {"Del"}}, remove,
                            [](OpenLevel& open) { return hasSelection(open) || entryOnMap(open); }),
    });
}

void addSelectionActions(QMenu& menu, Actions& actions) {
    const auto selects = [](CellSet (*cells)(const CellSet& all, const CellSet& selected)) {
        return [cells](OpenLevel& open) {
            const CellSet all(open.level().grid.bounds());
            open.choose([&](Choices& choices) {
                choices.select(cells(all, choices.selection ? *choices.selection : CellSet()));
            });
        };
    };
    menu.addActions({
        actions.addForLevel({"select-all", "Select &All", {}, {"Ctrl+A"}},
                            selects([](const CellSet& all, const CellSet&) { return all; })),
        actions.addForLevel({"select-none", "Select &None", {}, {"Ctrl+Shift+A"}},
                            selects([](const CellSet&, const CellSet&) { return CellSet(); }), hasSelection),
        actions.addForLevel({"invert-selection", "&Invert Selection", {}, {"Ctrl+I"}},
                            selects([](const CellSet& all, const CellSet& selected) { return all.without(selected); })),
    });
}

void addTurnActions(QMenu& menu, Actions& actions) {
    const auto add = [&](const ActionSpec& spec, Symmetry (*turn)(Topology)) {
        menu.addAction(actions.addForLevel(
            spec, [turn](OpenLevel& open) { turnSelectionOrStamp(open, turn(open.level().grid.topology)); }));
    };
    add({"flip-x", "Flip Left to Right", "flip-x", {"X"}}, [](Topology) { return Symmetry::flipAcross(); });
    add({"flip-y", "Flip Top to Bottom", "flip-y", {"Y"}}, Symmetry::flipDown);
    add({"rotate-right", "Rotate Clockwise", "rotate", {"Z"}}, [](Topology) { return Symmetry{1}; });
    add({"rotate-left", "Rotate Anticlockwise", {}, {"Shift+Z"}},
        [](Topology topology) { return Symmetry{1}.inverse(topology); });
}

} // namespace

void addEditActions(MenuAndBar to, Actions& actions) {
    to.both(actions.addForLevel(
        {"undo", "&Undo", "undo", QKeySequence::Undo}, [](OpenLevel& open) { open.document().undo(); },
        [](OpenLevel& open) { return open.document().undoStack().canUndo(); }));
    to.both(actions.addForLevel(
        {"redo", "&Redo", "redo", {"Ctrl+Shift+Z"}}, [](OpenLevel& open) { open.document().redo(); },
        [](OpenLevel& open) { return open.document().undoStack().canRedo(); }));
    to.menu->addSeparator();
    addClipboardActions(*to.menu, actions);
    to.menu->addSeparator();
    addSelectionActions(*to.menu, actions);
    to.menu->addSeparator();
    addTurnActions(*to.menu, actions);
}

void addToolActions(MenuAndBar to, Actions& actions) {
    for (const ToolKind& tool : toolKinds()) {
        const auto take = [&tool](Choices& choices) {
            if (std::exchange(choices.tool, tool.name) == tool.name && tool.chooseAgain != nullptr) {
                tool.chooseAgain(choices);
            }
        };
        to.both(actions.addChecked(
            {QString("tool-") + tool.name, tool.title, tool.name, {tool.shortcut}},
            [take](OpenLevel& open) { open.choose(take); },
            [&tool](OpenLevel& open) { return open.choices().tool == tool.name; }));
    }
    const auto resizeBrush = [](int by) {
        return [by](OpenLevel& open) {
            open.choose(&Choices::brushSize, std::clamp(open.choices().brushSize + by, 1, maxBrushSize));
        };
    };
    to.menu->addSeparator();
    to.menu->addAction(actions.addForLevel({"smaller-brush", "Smaller Brush", {}, {"["}}, resizeBrush(-1)));
    to.menu->addAction(actions.addForLevel({"larger-brush", "Larger Brush", {}, {"]"}}, resizeBrush(1)));
}

} // namespace navkiln
