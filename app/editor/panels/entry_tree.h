#pragma once

#include "app/editor/document/open_level.h"

#include <QToolButton>
#include <QTreeWidget>

namespace navkiln {

/// A list of a level's entries, with the habits that all such lists share: a click selects, F2 renames, Delete removes,
/// a drag or Alt+Up and Alt+Down reorder, and a right click offers the same.
class EntryTree : public QTreeWidget {
    Q_OBJECT

public:
    class Item : public QTreeWidgetItem {
    public:
        std::optional<EntryRef> entry; ///< Absent for the level itself.
        int index = -1;                ///< In its section; -1 for a row that cannot be renamed, moved or removed.
    };

    enum class Command { Rename, Duplicate, MoveUp, MoveDown, Remove };

    explicit EntryTree(OpenLevel& open);

    /// Makes `parent`'s children the section's entries, and calls `decorate` on each. Rows are reused, so that
    /// scrolling, a drag and an open editor all survive a change. Tile layers are listed from the top down.
    void showSection(QTreeWidgetItem* parent, Section section, const std::function<void(Item&)>& decorate);
    /// Makes the row current, without selecting its entry again. It may be null.
    void showCurrent(QTreeWidgetItem* item);

    /// The same for several rows, unless they are the selection already.
    void showSelected(const QList<QTreeWidgetItem*>& items);
    /// Lets Shift and Ctrl select several markers.
    void allowSeveral();
    /// A button that applies the command to the current row.
    QToolButton* button(Command command);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        EntryRef entry;
        int index;
        QPoint start;
    };

    /// Null unless the row is a named entry.
    static Item* namedItem(QTreeWidgetItem* item);
    std::optional<int> indexAfter(const Item& item, Command move) const;
    bool canRun(Command command) const;
    void run(Command command);
    void select(QTreeWidgetItem* item);
    void rename(QTreeWidgetItem* item, int column);
    void enableButtons();

    OpenLevel& open_;
    std::optional<Drag> drag_;
    std::map<Command, QToolButton*> buttons_;
};

} // namespace navkiln
