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

Actions::Actions(QWidget& window, std::function<OpenLevel*()> current)
    : QObject(&window), window_(window), current_(std::move(current)) {}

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

QAction* Actions::addForLevel(const ActionSpec& spec, const std::function<void(OpenLevel&)>& run,
                              const LevelTest& enabled) {
    QAction* action = add(spec, [this, run, name = spec.name] {
        current_() != nullptr ? run(*current_()) : alternatives_.at(name).run();
    });
    action->setEnabled(false);
    connect(this, &Actions::stateChanged, action, [this, action, enabled] {
        const auto other = alternatives_.find(action->objectName());
        action->setEnabled(current_() != nullptr ? !enabled || enabled(*current_())
                                                 : other != alternatives_.end() && other->second.enabled());
    });
    return action;
}

QAction* Actions::addChecked(const ActionSpec& spec, const std::function<void(OpenLevel&)>& run,
                             const LevelTest& checked) {
    QAction* action = addForLevel(spec, run);
    action->setCheckable(true);
    const auto show = [this, action, checked] { action->setChecked(current_() != nullptr && checked(*current_())); };
    connect(this, &Actions::stateChanged, action, show);
    connect(action, &QAction::triggered, action, show);
    return action;
}

void Actions::addAlternative(const QString& name, std::function<void()> run, std::function<bool()> enabled) {
    alternatives_[name] = {std::move(run), std::move(enabled)};
}

QAction* Actions::addToggle(const ActionSpec& spec, bool Choices::* flag) {
    const auto isOn = [flag](OpenLevel& open) { return open.choices().*flag; };
    return addChecked(spec, [=](OpenLevel& open) { open.choose(flag, !isOn(open)); }, isOn);
}

} // namespace navkiln
