#pragma once

#include "app/editor/workspace/workspace.h"

#include <QAction>
#include <QMenu>
#include <QToolBar>

namespace navkiln {

struct ActionSpec {
    QString name; ///< Stable: tests and settings refer to it.
    QString title;
    QString icon;
    QKeySequence shortcut;
};

/// Where a group of actions goes.
struct Places {
    QMenu* menu;
    QToolBar* bar;

    void both(QAction* action) const {
        menu->addAction(action);
        bar->addAction(action);
    }
};

/// The one registry of the window's actions. It keeps each enabled and checked to match the current tab.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QWidget& window, Workspace& workspace);

    QAction* add(const ActionSpec& spec, const std::function<void()>& run);

    using TabTest = std::function<bool(LevelTab&)>;
    /// An action on the current tab: disabled without one, or when `enabled` says so.
    QAction* addForTab(const ActionSpec& spec, const std::function<void(LevelTab&)>& run, const TabTest& enabled = {});
    /// The same, shown as checked when `checked` says so.
    QAction* addChecked(const ActionSpec& spec, const std::function<void(LevelTab&)>& run, const TabTest& checked);
    QAction* addToggle(const ActionSpec& spec, bool Choices::* flag);

private:
    QWidget& window_;
    Workspace& workspace_;
};

} // namespace navkiln
