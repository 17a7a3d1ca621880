#pragma once

#include "app/editor/actions/action_list.h"

#include <map>

namespace navkiln {

/// The keys of the window's actions. No two actions share a key, and what differs from the defaults is remembered.
class Shortcuts : public QObject {
public:
    using Keys = QList<QKeySequence>;

    /// Takes the keys that the actions have now as their defaults, and then applies the remembered ones.
    explicit Shortcuts(QMainWindow& window);

    const std::vector<ListedAction>& actions() const { return actions_; }
    const Keys& defaultsOf(const QAction& action) const { return defaults_.at(&action); }
    /// The other actions that have any of these keys.
    std::vector<ListedAction> rivals(const QAction& action, const Keys& keys) const;

    /// Takes the keys from any rivals.
    void bind(QAction& action, const Keys& keys);
    void resetAll();

private:
    void assign(QAction& action, const Keys& keys) const;
    void remember() const;

    std::vector<ListedAction> actions_;
    std::map<const QAction*, Keys> defaults_;
};

/// Shows the dialog in which the designer changes them.
void editShortcuts(Shortcuts& shortcuts, QWidget& parent);

} // namespace navkiln
