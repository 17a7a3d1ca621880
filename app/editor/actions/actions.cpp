#include "app/editor/actions/actions.h"

#include "app/editor/style/icons.h"
#include "app/editor/style/widgets.h"

#include <QApplication>
#include <QTextDocument>

namespace navkiln {
namespace {

/// A value that is still being typed belongs to what is about to be saved or baked.
void finishTyping() {
    if (QWidget* focus = QApplication::focusWidget();
        focus != nullptr && focus->testAttribute(Qt::WA_InputMethodEnabled)) {
        focus->clearFocus();
    }
}

void showKeysInTip(QAction& action) {
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    const QString tip = action.iconText() + (keys.isEmpty() ? "" : " (" + keys + ")");
    action.setToolTip(Qt::mightBeRichText(tip) ? plainTip(tip) : tip);
}

} // namespace

Actions::Actions(QWidget& window, Workspace& workspace) : QObject(&window), window_(window), workspace_(workspace) {}

QAction* Actions::add(const ActionSpec& spec, const std::function<void()>& run) {
    auto* action = new QAction(spec.icon.isEmpty() ? QIcon() : icon(spec.icon), spec.title, this);
    action->setObjectName(spec.name);
    action->setShortcut(spec.shortcut);
    showKeysInTip(*action);
    connect(action, &QAction::changed, action, [action] { showKeysInTip(*action); });
    connect(action, &QAction::triggered, this, [run] {
        finishTyping();
        run();
    });
    window_.addAction(action);
    return action;
}

QAction* Actions::addForTab(const ActionSpec& spec, const std::function<void(LevelTab&)>& run, const TabTest& enabled) {
    QAction* action = add(spec, [this, run] { run(*workspace_.current()); });
    action->setEnabled(false);
    connect(&workspace_, &Workspace::stateChanged, action, [this, action, enabled] {
        LevelTab* tab = workspace_.current();
        action->setEnabled(tab != nullptr && (!enabled || enabled(*tab)));
    });
    return action;
}

QAction* Actions::addChecked(const ActionSpec& spec, const std::function<void(LevelTab&)>& run,
                             const TabTest& checked) {
    QAction* action = addForTab(spec, run);
    action->setCheckable(true);
    const auto show = [this, action, checked] {
        action->setChecked(workspace_.current() != nullptr && checked(*workspace_.current()));
    };
    connect(&workspace_, &Workspace::stateChanged, action, show);
    connect(action, &QAction::triggered, action, show);
    return action;
}

QAction* Actions::addToggle(const ActionSpec& spec, bool Choices::* flag) {
    const auto isOn = [flag](LevelTab& tab) { return tab.open().choices().*flag; };
    return addChecked(spec, [=](LevelTab& tab) { tab.open().choose(flag, !isOn(tab)); }, isOn);
}

} // namespace navkiln
