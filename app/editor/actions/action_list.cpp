#include "app/editor/actions/action_list.h"

#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"

#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>

namespace navkiln {
namespace {

void listMenu(const QWidget& menu, const QString& path, std::vector<ListedAction>& list) {
    for (QAction* action : menu.actions()) {
        if (const QMenu* inner = QMenu::menuInAction(action)) {
            listMenu(*inner, (path.isEmpty() ? "" : path + " › ") + action->iconText(), list);
        } else if (!action->isSeparator()) {
            list.push_back({action, action->iconText(), path});
        }
    }
}

} // namespace

std::vector<ListedAction> listActions(const QMainWindow& window) {
    std::vector<ListedAction> list;
    listMenu(*window.menuBar(), {}, list);
    for (QAction* action : window.actions()) {
        if (std::ranges::find(list, action, &ListedAction::action) == list.end()) {
            list.push_back({action, action->iconText(), {}});
        }
    }
    return list;
}

QString keysText(const QList<QKeySequence>& keys) {
    QStringList texts;
    for (const QKeySequence& key : keys) {
        texts << key.toString(QKeySequence::NativeText);
    }
    return texts.join(", ");
}

ActionTable::ActionTable(std::vector<ListedAction> actions) : actions_(std::move(actions)), noMatch_(quietLabel()) {
    noMatch_->setObjectName("no-match");
    noMatch_->setAlignment(Qt::AlignCenter);
    noMatch_->setWordWrap(true);
    viewport()->setLayout(columnOf({noMatch_}));
    setHeaderLabels({"Action", "Menu", "Keys"});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setDefaultSectionSize(150);
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    for (const auto& [action, title, menu] : actions_) {
        auto* row = new QTreeWidgetItem(this, {title, menu, keysText(action->shortcuts())});
        row->setIcon(0, action->icon().isNull() ? QIcon(blank) : action->icon());
        row->setForeground(1, palette().placeholderText());
        connect(action, &QAction::changed, this,
                [row, changed = action] { row->setText(2, keysText(changed->shortcuts())); });
    }
    narrow({});
}

void ActionTable::narrow(const QString& query) {
    const QString wanted = query.simplified();
    const QStringList words = wanted.split(' ');
    QTreeWidgetItem* best = nullptr;
    int bestRank = -1;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = topLevelItem(index);
        const QString title = row->text(0);
        const QString all = title + ' ' + row->text(1) + ' ' + row->text(2);
        row->setHidden(
            !std::ranges::all_of(words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); }));
        const int rank = title.compare(wanted, Qt::CaseInsensitive) == 0 ? 3
                         : title.startsWith(wanted, Qt::CaseInsensitive) ? 2
                         : title.contains(wanted, Qt::CaseInsensitive)   ? 1
                                                                         : 0;
        if (!row->isHidden() && rank > bestRank) {
            best = row;
            bestRank = rank;
        }
    }
    setCurrentItem(best);
    noMatch_->setText("No action matches “" + wanted + "”.");
    noMatch_->setVisible(best == nullptr);
}

const ListedAction* ActionTable::chosen() const {
    return currentItem() != nullptr ? &actions_[indexOfTopLevelItem(currentItem())] : nullptr;
}

} // namespace navkiln
