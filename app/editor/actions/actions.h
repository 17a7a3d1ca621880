#pragma once

#include "app/editor/document/open_level.h"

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
struct MenuAndBar {
    QMenu* menu;
    QToolBar* bar;

    void both(QAction* action) const {
        menu->addAction(action);
        bar->addAction(action);
    }
};

/// The one registry of the window's actions. It keeps each enabled and checked to match the current level.
class Actions : public QObject {
    Q_OBJECT

public:
    /// `current` gives the level in front, or null when none is open.
    Actions(QWidget& window, std::function<OpenLevel*()> current);

    QAction* add(const ActionSpec& spec, const std::function<void()>& run);

    using LevelTest = std::function<bool(OpenLevel&)>;
    /// An action on the current level: disabled without one, or when `enabled` says so.
    QAction* addForLevel(const ActionSpec& spec, const std::function<void(OpenLevel&)>& run,
                         const LevelTest& enabled = {});
    /// The same, shown as checked when `checked` says so.
    QAction* addChecked(const ActionSpec& spec, const std::function<void(OpenLevel&)>& run, const LevelTest& checked);
    QAction* addToggle(const ActionSpec& spec, bool Choices::* flag);

    /// Gives an action on the current level something to do while no level is in front, whenever `enabled` says so.
    void addAlternative(const QString& name, std::function<void()> run, std::function<bool()> enabled);

signals:
    /// The window emits it whenever an action may have to be enabled or checked differently.
    void stateChanged();

private:
    struct Alternative {
        std::function<void()> run;
        std::function<bool()> enabled;
    };

    QWidget& window_;
    std::map<QString, Alternative> alternatives_;
    std::function<OpenLevel*()> current_;
};

} // namespace navkiln
