#include "app/editor/tools/tool_actions.h"

#include "app/editor/tools/tool_kinds.h"

namespace navkiln {

void addEditActions(Places to, Actions& actions) {
    to.both(actions.addForTab(
        {"undo", "&Undo", "undo", QKeySequence::Undo}, [](LevelTab& tab) { tab.document().undo(); },
        [](LevelTab& tab) { return tab.document().undoStack().canUndo(); }));
    to.both(actions.addForTab(
        {"redo", "&Redo", "redo", {"Ctrl+Shift+Z"}}, [](LevelTab& tab) { tab.document().redo(); },
        [](LevelTab& tab) { return tab.document().undoStack().canRedo(); }));
}

void addToolActions(Places to, Actions& actions) {
    for (const ToolKind& tool : toolKinds()) {
        to.both(actions.addChecked(
            {QString("tool-") + tool.name, tool.title, tool.name, {tool.shortcut}},
            [&tool](LevelTab& tab) { tab.open().choose(&Choices::tool, tool.name); },
            [&tool](LevelTab& tab) { return tab.open().choices().tool == tool.name; }));
    }
}

} // namespace navkiln
