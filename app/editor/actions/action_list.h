#pragma once

#include <QLabel>
#include <QMainWindow>
#include <QTreeWidget>

namespace navkiln {

struct ListedAction {
    QAction* action;
    QString title;
    QString menu; ///< Such as "View › Overlay"; empty for an action that is in none.
};

/// Every item of the window's menus, in order, and then the window's other actions.
std::vector<ListedAction> listActions(const QMainWindow& window);

/// "Ctrl+Shift+Z, Ctrl+Y", as the system writes keys.
QString keysText(const QList<QKeySequence>& keys);

/// A table of actions, with their menus and keys, that can be narrowed by typing.
class ActionTable : public QTreeWidget {
public:
    explicit ActionTable(std::vector<ListedAction> actions);

    /// Shows the rows that have every word of the query, and selects the best.
    void narrow(const QString& query);
    /// Null when no row is selected.
    const ListedAction* chosen() const;

private:
    std::vector<ListedAction> actions_;
    QLabel* noMatch_;
};

/// Lets the designer find one of the window's enabled actions by typing, and runs it.
void searchActions(QMainWindow& window);

} // namespace navkiln
