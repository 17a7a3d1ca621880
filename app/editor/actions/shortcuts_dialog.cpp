#include "app/editor/actions/shortcuts.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"

#include <QAction>
#include <QDialog>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace navkiln {
namespace {

/// Reports the first combination that is pressed, where Qt's own editor waits for up to four.
class KeyCatcher : public QKeySequenceEdit {
public:
    explicit KeyCatcher(std::function<void(QKeySequence)> onCaught) : onCaught_(std::move(onCaught)) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            event->ignore();
            return;
        }
        const QKeySequence before = keySequence();
        clear();
        QKeySequenceEdit::keyPressEvent(event);
        const QKeySequence caught = keySequence();
        setKeySequence(caught.isEmpty() ? before : caught);
        if (!caught.isEmpty()) {
            onCaught_(caught);
        }
    }

private:
    std::function<void(QKeySequence)> onCaught_;
};

bool pansTheMap(const QKeySequence& key) {
    return QList<QKeySequence>{Qt::Key_Space, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}.contains(key);
}

/// Changes the keys of actions. A change applies at once, unless another action has the key: then it waits for consent.
class ShortcutsDialog : public QDialog {
public:
    ShortcutsDialog(Shortcuts& shortcuts, QWidget* parent)
        : QDialog(parent), shortcuts_(shortcuts), table_(new ActionTable(shortcuts.actions())), editor_(new QWidget),
          keys_(new KeyCatcher([this](const QKeySequence& key) { propose({key}); })), advice_(plainLabel()),
          reassign_(pushButton("reassign", "Reassign", [this] { bindProposed(); })) {
        setWindowTitle("Keyboard shortcuts");
        auto* query = new QLineEdit;
        query->setObjectName("query");
        query->setPlaceholderText("Search by action, menu or key");
        query->setClearButtonEnabled(true);
        advice_->setObjectName("advice");
        advice_->setWordWrap(true);
        advice_->setMinimumHeight(32);
        reassign_->setProperty("primary", true);

        QPushButton* clear = pushButton("clear", "Remove", [this] { propose({}); });
        QPushButton* reset =
            pushButton("reset", "Default", [this] { propose(shortcuts_.defaultsOf(*table_->chosen()->action)); });
        QPushButton* resetAll = pushButton("reset-all", "Reset All", [this] {
            shortcuts_.resetAll();
            showChosen();
        });
        editor_->setLayout(rowOf({plainLabel("Shortcut"), {keys_, 1}, clear, reset}, {QMargins()}));
        setLayout(columnOf({query,
                            {table_, 1},
                            editor_,
                            rowOf({{advice_, 1}, reassign_}),
                            rowOf({resetAll, {}, pushButton("done", "Close", [this] { accept(); })})}));

        connect(query, &QLineEdit::textChanged, table_, &ActionTable::narrow);
        connect(query, &QLineEdit::returnPressed, keys_, qOverload<>(&QWidget::setFocus));
        connect(table_, &QTreeWidget::itemActivated, keys_, qOverload<>(&QWidget::setFocus));
        connect(table_, &QTreeWidget::currentItemChanged, this, &ShortcutsDialog::showChosen);
        resize(620, 540);
        showChosen();
    }

private:
    void propose(const Shortcuts::Keys& keys) {
        const QAction& action = *table_->chosen()->action;
        if (keys != shortcuts_.defaultsOf(action) && std::ranges::any_of(keys, pansTheMap)) {
            showChosen();
            advice_->setText(keysText(keys) + " pans the map, so an action cannot have it.");
            return;
        }
        proposed_ = keys;
        QStringList rivals;
        for (const ListedAction& rival : shortcuts_.rivals(action, keys)) {
            rivals << "“" + rival.title + "”";
        }
        if (rivals.isEmpty()) {
            bindProposed();
            return;
        }
        advice_->setText(keysText(keys) + " is in use by " + rivals.join(" and ") +
                         ". Reassign it, or press another key.");
        reassign_->show();
    }

    void bindProposed() {
        shortcuts_.bind(*table_->chosen()->action, proposed_);
        showChosen();
    }

    void showChosen() {
        const ListedAction* chosen = table_->chosen();
        editor_->setEnabled(chosen != nullptr);
        keys_->setKeySequence(chosen != nullptr ? chosen->action->shortcut() : QKeySequence());
        advice_->setText(chosen != nullptr ? "Click the box and press new keys for “" + chosen->title + "”."
                                           : "No action matches.");
        reassign_->hide();
    }

    Shortcuts& shortcuts_;
    Shortcuts::Keys proposed_;
    ActionTable* table_;
    QWidget* editor_;
    QKeySequenceEdit* keys_;
    QLabel* advice_;
    QPushButton* reassign_;
};

} // namespace

void editShortcuts(Shortcuts& shortcuts, QWidget& parent) {
    ShortcutsDialog(shortcuts, &parent).exec();
}

} // namespace navkiln
