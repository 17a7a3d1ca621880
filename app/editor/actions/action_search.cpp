#include "app/editor/actions/action_list.h"
#include "app/editor/style/layouts.h"

#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>

namespace navkiln {
namespace {

/// A search box whose up and down keys move through a table.
class QueryBox : public QLineEdit {
public:
    explicit QueryBox(ActionTable& table) : table_(table) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (QList{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key())) {
            QCoreApplication::sendEvent(&table_, event);
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }

private:
    ActionTable& table_;
};

QAction* chooseAction(QMainWindow& window) {
    std::vector<ListedAction> actions = listActions(window);
    std::erase_if(actions, [](const ListedAction& listed) { return !listed.action->isEnabled(); });

    QDialog popup(&window, Qt::Popup);
    popup.setObjectName("action-search");
    auto* table = new ActionTable(std::move(actions));
    table->setHeaderHidden(true);
    table->setFocusPolicy(Qt::NoFocus);
    auto* query = new QueryBox(*table);
    query->setPlaceholderText("Search actions");
    query->setTextMargins(4, 4, 4, 4);
    popup.setLayout(columnOf({query, table}));
    const auto accept = [&] {
        if (table->chosen() != nullptr) {
            popup.accept();
        }
    };
    QObject::connect(query, &QLineEdit::textChanged, table, &ActionTable::narrow);
    QObject::connect(query, &QLineEdit::returnPressed, &popup, accept);
    QObject::connect(table, &QTreeWidget::itemClicked, &popup, accept);
    popup.resize(600, 380);
    popup.move(window.mapToGlobal(QPoint((window.width() - popup.width()) / 2, 70)));
    query->setFocus();
    return popup.exec() == QDialog::Accepted ? table->chosen()->action : nullptr;
}

} // namespace

void searchActions(QMainWindow& window) {
    if (QAction* action = chooseAction(window)) {
        action->trigger();
    }
}

} // namespace navkiln
