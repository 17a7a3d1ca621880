#include "app/editor/actions/shortcuts.h"

#include "app/editor/style/preferences.h"

#include <QAction>

namespace navkiln {
namespace {

QString shortcutSetting(const QAction& action) {
    return "shortcuts/" + action.objectName();
}

} // namespace

Shortcuts::Shortcuts(QMainWindow& window) : QObject(&window), actions_(listActions(window)) {
    // Menu items such as the recent files come and go, and have no name to be remembered by.
    std::erase_if(actions_, [&](const ListedAction& listed) { return !window.actions().contains(listed.action); });
    for (const ListedAction& listed : actions_) {
        defaults_[listed.action] = listed.action->shortcuts();
    }
    const QSettings stored = preferences();
    for (const ListedAction& listed : actions_) {
        if (const QVariant keys = stored.value(shortcutSetting(*listed.action)); keys.isValid()) {
            assign(*listed.action, QKeySequence::listFromString(keys.toString()));
        }
    }
}

std::vector<ListedAction> Shortcuts::rivals(const QAction& action, const Keys& keys) const {
    std::vector<ListedAction> found;
    std::ranges::copy_if(actions_, std::back_inserter(found), [&](const ListedAction& other) {
        return other.action != &action && std::ranges::any_of(keys, [&](const QKeySequence& key) {
                   return other.action->shortcuts().contains(key);
               });
    });
    return found;
}

void Shortcuts::bind(QAction& action, const Keys& keys) {
    assign(action, keys);
    remember();
}

void Shortcuts::resetAll() {
    for (const ListedAction& listed : actions_) {
        listed.action->setShortcuts(defaultsOf(*listed.action));
    }
    remember();
}

void Shortcuts::assign(QAction& action, const Keys& keys) const {
    for (const ListedAction& rival : rivals(action, keys)) {
        Keys left = rival.action->shortcuts();
        left.removeIf([&](const QKeySequence& key) { return keys.contains(key); });
        rival.action->setShortcuts(left);
    }
    Keys real = keys;
    real.removeAll(QKeySequence());
    action.setShortcuts(real);
}

void Shortcuts::remember() const {
    QSettings stored = preferences();
    for (const auto& [action, defaults] : defaults_) {
        if (action->shortcuts() == defaults) {
            stored.remove(shortcutSetting(*action));
        } else {
            stored.setValue(shortcutSetting(*action), QKeySequence::listToString(action->shortcuts()));
        }
    }
}

} // namespace navkiln
