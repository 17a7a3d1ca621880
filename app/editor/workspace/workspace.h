#pragma once

#include "app/editor/workspace/level_tab.h"

#include <QTabWidget>

namespace navkiln {

/// The open levels, as tabs.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    Workspace();

    /// Null when no level is open.
    LevelTab* current() const { return qobject_cast<LevelTab*>(currentWidget()); }
    LevelTab* tabAt(int index) const { return qobject_cast<LevelTab*>(widget(index)); }
    /// Null when that file is not open.
    LevelTab* tabOf(const QString& path) const;

    LevelTab& add(LevelFile file);
    /// Closes the tab without asking.
    void discard(LevelTab& tab);

signals:
    /// Emitted before the tab becomes the current one.
    void tabAdded(navkiln::LevelTab& tab);
    /// Another tab is current, or the current one's file, undo stack, choices, answers or baking have changed.
    void stateChanged();
};

} // namespace navkiln
