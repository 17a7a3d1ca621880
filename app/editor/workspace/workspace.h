#pragma once

#include "app/editor/workspace/level_tab.h"
#include "app/editor/world/world_tab.h"

#include <QTabWidget>

namespace navkiln {

/// The open levels, and at most one world, as tabs.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    Workspace();

    /// Null when the tab is no level.
    LevelTab* current() const { return qobject_cast<LevelTab*>(currentWidget()); }
    LevelTab* tabAt(int index) const { return qobject_cast<LevelTab*>(widget(index)); }
    /// Null when that file is not open.
    LevelTab* tabOf(const QString& path) const;

    /// Null when no world is open.
    WorldTab* world() const { return world_; }
    /// Null unless it is in front.
    WorldTab* currentWorld() const { return currentWidget() == world_ ? world_ : nullptr; }

    /// With `inFront` false, the current tab stays so.
    LevelTab& add(LevelFile file, bool inFront = true);
    /// A map of the open world that is read in place.
    LevelTab& addMap(const WorldLevel& map);
    /// None may be open. Throws FileError.
    WorldTab& addWorld(const QString& path);
    /// Closes the world, and its maps that are read in place, without asking.
    void discardWorld();
    /// Closes the tab without asking.
    void discard(LevelTab& tab);

signals:
    /// Emitted before the tab becomes the current one.
    void tabAdded(navkiln::LevelTab& tab);
    /// Another tab is current, or the current one's file, undo stack, choices, answers or baking have changed.
    void stateChanged();
    void worldAdded(navkiln::WorldTab& tab);

private:
    LevelTab& adopt(LevelTab* tab, bool inFront);
    void append(QWidget* tab, bool inFront);

    WorldTab* world_ = nullptr;
};

} // namespace navkiln
