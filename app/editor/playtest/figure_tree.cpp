#include "app/editor/playtest/figure_tree.h"

#include "app/editor/style/widgets.h"

#include <QHeaderView>

namespace navkiln {
namespace {

void showRows(QTreeWidgetItem& parent, std::span<const Figure> figures, const QString& advice, bool areHeadings) {
    while (parent.childCount() > std::ssize(figures)) {
        delete parent.child(parent.childCount() - 1);
    }
    for (int index = 0; index < std::ssize(figures); ++index) {
        const Figure& figure = figures[index];
        QTreeWidgetItem* row = index < parent.childCount() ? parent.child(index) : new QTreeWidgetItem(&parent);
        const QString& own = figure.advice.isEmpty() ? advice : figure.advice;
        QFont font = row->treeWidget()->font();
        font.setBold(areHeadings && !figure.parts.empty());
        row->setText(0, figure.label);
        row->setText(1, figure.value);
        row->setIcon(0, figure.icon);
        row->setFont(0, font);
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        // The label comes first, since a long one is cut short in its row.
        for (const int column : {0, 1}) {
            row->setToolTip(column, plainTip(figure.label + '\n' + own));
        }
        row->setFirstColumnSpanned(figure.value.isEmpty());
        showRows(*row, figure.parts, own, false);
        row->setExpanded(true);
    }
}

} // namespace

QIcon colorIcon(QRgb color) {
    QPixmap square(11, 11);
    square.fill(QColor(color));
    return square;
}

FigureTree::FigureTree(const QString& name) {
    setObjectName(name);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(8);
    setIconSize({13, 13});
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet("QTreeView::item { padding: 1px 3px; }");
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

void FigureTree::showFigures(std::vector<Figure> figures) {
    figures_ = std::move(figures);
    showRows(*invisibleRootItem(), figures_, {}, true);
}

std::vector<Cell> FigureTree::selectedCells() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    if (rows.isEmpty()) {
        return {};
    }
    const QModelIndex& row = rows.front();
    return row.parent().isValid() ? figures_.at(row.parent().row()).parts.at(row.row()).cells
                                  : figures_.at(row.row()).cells;
}

} // namespace navkiln
