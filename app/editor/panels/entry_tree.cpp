#include "app/editor/panels/entry_tree.h"

#include "app/editor/panels/entry_commands.h"
#include "app/editor/style/icons.h"
#include "app/editor/style/widgets.h"
#include "app/editor/tools/selection_commands.h"
#include "app/render/text.h"
#include "core/level/edits/sharing.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace navkiln {
namespace {

struct TreeCommand {
    EntryTree::Command command;
    const char* title;
    const char* icon;
    QKeyCombination keys;
};

/// In the order of the enum.
constexpr std::array treeCommands{
    TreeCommand{EntryTree::Command::Rename, "Rename", nullptr, Qt::Key_F2},
    TreeCommand{EntryTree::Command::Duplicate, "Duplicate", "layers", Qt::CTRL | Qt::Key_D},
    TreeCommand{EntryTree::Command::MoveUp, "Move up", "up", Qt::ALT | Qt::Key_Up},
    TreeCommand{EntryTree::Command::MoveDown, "Move down", "down", Qt::ALT | Qt::Key_Down},
    TreeCommand{EntryTree::Command::Remove, "Remove", "remove", Qt::Key_Delete},
};

const TreeCommand* treeCommandFor(const QKeyEvent& press) {
    const QKeyCombination keys(press.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(press.key()));
    const auto index = std::ranges::find(treeCommands, keys, &TreeCommand::keys) - treeCommands.begin();
    return index < std::ssize(treeCommands) ? &treeCommands[index] : nullptr;
}

} // namespace

EntryTree::EntryTree(OpenLevel& open) : open_(open) {
    setUniformRowHeights(true);
    setHeaderHidden(true);
    setEditTriggers(DoubleClicked);
    connect(this, &QTreeWidget::currentItemChanged, this, &EntryTree::select);
    connect(this, &QTreeWidget::itemPressed, this, &EntryTree::select);
    connect(this, &QTreeWidget::itemChanged, this, &EntryTree::rename);
    connect(&open.document(), &Document::gestureCancelled, this, [this] { drag_.reset(); });
}

void EntryTree::showSection(QTreeWidgetItem* parent, Section section, const std::function<void(Item&)>& decorate) {
    const QSignalBlocker quiet(this);
    const int count = entryCount(open_.level(), section);
    while (parent->childCount() > count) {
        delete parent->takeChild(parent->childCount() - 1);
    }
    // The view takes far longer over news of each row than it does to repaint.
    constexpr int mostAnnouncedRows = 200;
    const bool wasBlocked = model()->blockSignals(count > mostAnnouncedRows);
    QList<QTreeWidgetItem*> added;
    for (int row = 0; row < count; ++row) {
        auto* item = static_cast<Item*>(parent->child(row));
        if (item == nullptr) {
            item = new Item;
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            added << item;
        }
        item->index = section == Section::TileLayers ? count - 1 - row : row;
        item->entry = EntryRef{section, entryName(open_.level(), section, item->index)};
        item->setText(0, text(item->entry->name));
        decorate(*item);
    }
    model()->blockSignals(wasBlocked);
    viewport()->update();
    parent->addChildren(added);
}

void EntryTree::showCurrent(QTreeWidgetItem* item) {
    const QSignalBlocker quiet(this);
    if (item != currentItem()) {
        setCurrentItem(item);
    }
    enableButtons();
}

void EntryTree::showSelected(const QList<QTreeWidgetItem*>& items) {
    if (const QList<QTreeWidgetItem*> now = selectedItems();
        QSet(now.begin(), now.end()) != QSet(items.begin(), items.end()) || items.empty()) {
        const QSignalBlocker quiet(this);
        setCurrentItem(items.value(items.size() - 1));
        QItemSelection rows;
        std::ranges::for_each(items,
                              [&](QTreeWidgetItem* item) { rows.select(indexFromItem(item), indexFromItem(item)); });
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    }
    enableButtons();
}

void EntryTree::allowSeveral() {
    setSelectionMode(ExtendedSelection);
    disconnect(this, &QTreeWidget::currentItemChanged, this, &EntryTree::select);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] { select(currentItem()); });
}

QToolButton* EntryTree::button(Command command) {
    const TreeCommand& about = treeCommands[static_cast<int>(command)];
    const QString keys = QKeySequence(about.keys).toString(QKeySequence::NativeText);
    return buttons_[command] =
               iconButton(about.icon, about.title + (" (" + keys + ")"), [this, command] { run(command); });
}

EntryTree::Item* EntryTree::namedItem(QTreeWidgetItem* item) {
    auto* named = dynamic_cast<Item*>(item);
    return named != nullptr && named->index >= 0 ? named : nullptr;
}

std::optional<int> EntryTree::indexAfter(const Item& item, Command move) const {
    const bool isTopDown = item.entry->section == Section::TileLayers;
    const int index = item.index + ((move == Command::MoveUp) == isTopDown ? 1 : -1);
    return index >= 0 && index < entryCount(open_.level(), item.entry->section) ? std::optional(index) : std::nullopt;
}

bool EntryTree::canRun(Command command) const {
    const Item* item = namedItem(currentItem());
    const bool isMove = command == Command::MoveUp || command == Command::MoveDown;
    return item != nullptr && (!isMove || indexAfter(*item, command));
}

void EntryTree::run(Command command) {
    if (!canRun(command)) {
        return;
    }
    Item* item = namedItem(currentItem());
    const EntryRef entry = *item->entry;
    switch (command) {
    case Command::Rename:
        return editItem(item, 0);
    case Command::Duplicate:
        return duplicateAndSelect(open_, entry);
    case Command::Remove:
        return removeAndReport(open_, entry);
    case Command::MoveUp:
    case Command::MoveDown:
        open_.document().edit("Move " + text(entryNoun(entry.section)),
                              [&](Level& level) { moveEntry(level, entry, *indexAfter(*item, command)); });
    }
}

void EntryTree::select(QTreeWidgetItem* item) {
    std::vector<std::string> markers;
    for (QTreeWidgetItem* selected :
         selectionMode() == ExtendedSelection ? selectedItems() : QList<QTreeWidgetItem*>()) {
        if (const Item* named = namedItem(selected);
            named != nullptr && named->entry->section == Section::Markers && !named->isHidden()) {
            markers.push_back(named->entry->name);
        }
    }
    if (const auto* chosen = dynamic_cast<Item*>(item);
        !markers.empty() && (markers.size() > 1 || chosen == nullptr || !chosen->isSelected())) {
        open_.choose([&](Choices& choices) { choices.selectMarkers(markers); });
    } else if (chosen != nullptr) {
        selectEntry(open_, chosen->entry);
    }
    enableButtons();
}

void EntryTree::rename(QTreeWidgetItem* item, int column) {
    const Item* named = namedItem(item);
    if (named == nullptr || column != 0) {
        return;
    }
    const EntryRef entry = *named->entry;
    const std::string typed = item->text(0).trimmed().toStdString();
    open_.document().edit("Rename " + text(entryNoun(entry.section)),
                          [&](Level& level) { renameOwnEntry(level, entry, typed); });
    const QSignalBlocker quiet(this);
    item->setText(0, text(named->entry->name));
}

void EntryTree::enableButtons() {
    for (const auto& [command, shown] : buttons_) {
        shown->setEnabled(canRun(command));
    }
}

bool EntryTree::event(QEvent* event) {
    // While the list has the focus, its keys come before the window's.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& press = *static_cast<QKeyEvent*>(event);
        if (treeCommandFor(press) != nullptr || (drag_ && press.key() == Qt::Key_Escape)) {
            event->accept();
            return true;
        }
    }
    return QTreeWidget::event(event);
}

void EntryTree::keyPressEvent(QKeyEvent* event) {
    if (drag_ && event->key() == Qt::Key_Escape) {
        open_.document().cancelGesture();
    } else if (const TreeCommand* pressed = treeCommandFor(*event); pressed != nullptr && state() != EditingState) {
        run(pressed->command);
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void EntryTree::contextMenuEvent(QContextMenuEvent* event) {
    const Item* item = namedItem(currentItem());
    if (item == nullptr || (event->reason() == QContextMenuEvent::Mouse && itemAt(event->pos()) != item)) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const std::vector<Cell> cells = entryCells(open_.level(), *item->entry); !cells.empty()) {
        menu->addAction(icon("search"), "Show on the map", this, [this, cells] { emit open_.revealRequested(cells); });
    }
    for (const TreeCommand& offered : treeCommands) {
        QAction* action = menu->addAction(offered.icon != nullptr ? icon(offered.icon) : QIcon(), offered.title, this,
                                          [this, &offered] { run(offered.command); });
        action->setShortcut(offered.keys);
        action->setEnabled(canRun(offered.command));
    }
    menu->popup(event->globalPos());
}

void EntryTree::mousePressEvent(QMouseEvent* event) {
    QTreeWidget::mousePressEvent(event);
    if (const Item* item = namedItem(itemAt(event->pos())); item != nullptr && event->button() == Qt::LeftButton) {
        drag_ = {*item->entry, item->index, event->pos()};
    }
}

void EntryTree::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        return QTreeWidget::mouseMoveEvent(event);
    }
    const Item* over = namedItem(itemAt({viewport()->width() / 2, event->pos().y()}));
    if (!drag_ || over == nullptr || over->entry->section != drag_->entry.section || over->index == drag_->index ||
        (event->pos() - drag_->start).manhattanLength() < QApplication::startDragDistance()) {
        return;
    }
    drag_->index = over->index;
    open_.document().replaceGesture([this](Level& level) { moveEntry(level, drag_->entry, drag_->index); });
}

void EntryTree::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto drag = std::exchange(drag_, std::nullopt)) {
        open_.document().finishGesture("Move " + text(entryNoun(drag->entry.section)));
    }
    QTreeWidget::mouseReleaseEvent(event);
}

} // namespace navkiln
