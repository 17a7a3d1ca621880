#include "app/editor/panels/entry_commands.h"
#include "app/editor/panels/entry_tree.h"
#include "app/editor/panels/panel_kinds.h"
#include "app/editor/style/icons.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QSlider>
#include <QStyledItemDelegate>

namespace navkiln {
namespace {

constexpr int visibleColumn = 1;
constexpr int lockedColumn = 2;

/// For a column of icons, which has no text to edit.
class IconOnlyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* /*parent*/, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        return nullptr;
    }
};

/// The tile layers from the top down, or the object layers. The selected one is where tiles or markers go.
class LayersPanel : public QWidget {
public:
    LayersPanel(OpenLevel& open, Section section)
        : open_(open), section_(section), list_(new EntryTree(open)), opacity_(new QSlider(Qt::Horizontal)),
          percent_(quietLabel()) {
        list_->setColumnCount(3);
        list_->setRootIsDecorated(false);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        for (const int column : {visibleColumn, lockedColumn}) {
            list_->header()->resizeSection(column, 28);
            list_->setItemDelegateForColumn(column, new IconOnlyDelegate(list_));
        }
        using enum EntryTree::Command;
        QLayout* buttons = buttonRow(
            {iconButton("add", section == Section::TileLayers ? "Add a tile layer" : "Add an object layer",
                        [this] { addAndSelect(open_, section_); }),
             list_->button(Duplicate), list_->button(MoveUp), list_->button(MoveDown), list_->button(Remove)});
        QWidget* opacity = widgetWith(opacityRow());
        setLayout(columnOf({list_, opacity, buttons}, noSpacing));
        opacity->setHidden(section != Section::TileLayers);

        // The second of two quick clicks arrives as a double click.
        connect(list_, &QTreeWidget::itemPressed, this, &LayersPanel::toggle);
        connect(list_, &QTreeWidget::itemDoubleClicked, this, &LayersPanel::toggle);
        connect(opacity_, &QSlider::valueChanged, this, &LayersPanel::setOpacity);
        connect(opacity_, &QSlider::sliderReleased, this, [this] { open_.document().finishGesture("Change opacity"); });
        connect(&open, &OpenLevel::choicesChanged, this, &LayersPanel::showChoice);
        connect(&open, &OpenLevel::levelChanged, this, [this](const Level&, const LevelChange& change) {
            if (change.touches({section_})) {
                showLayers();
            }
        });
        showLayers();
    }

private:
    QLayout* opacityRow() {
        opacity_->setObjectName("opacity");
        opacity_->setAccessibleName("Opacity");
        opacity_->setRange(0, 100);
        percent_->setMinimumWidth(fontMetrics().horizontalAdvance("100%"));
        percent_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        return rowOf({quietLabel("Opacity"), opacity_, percent_}, {QMargins(8, 4, 8, 0), 6});
    }

    void toggle(QTreeWidgetItem* item, int column) {
        if (column == 0 || QGuiApplication::mouseButtons().testFlag(Qt::RightButton)) {
            return;
        }
        const int index = static_cast<EntryTree::Item*>(item)->index;
        const auto flag = [&](auto& layer) -> auto& { return column == visibleColumn ? layer.visible : layer.locked; };
        const auto flagIn = [&](auto& level) -> auto& {
            return section_ == Section::TileLayers ? flag(level.tileLayers[index]) : flag(level.objectLayers[index]);
        };
        const bool on = !flagIn(open_.level());
        const QString verb = column == visibleColumn ? (on ? "Show" : "Hide") : (on ? "Lock" : "Unlock");
        open_.document().edit(verb + " layer", [&](Level& level) { flagIn(level) = on; });
    }

    void setOpacity(int percent) {
        const std::string name = open_.choices().layer;
        const auto change = [&](Level& level) { findNamed(level.tileLayers, name)->opacity = percent / 100.0; };
        if (opacity_->isSliderDown()) {
            open_.document().replaceGesture(change);
        } else {
            open_.document().edit("Change the opacity of " + text(name), change, true);
        }
    }

    void showLayers() {
        list_->showSection(list_->invisibleRootItem(), section_, [this](EntryTree::Item& item) {
            const Level& level = open_.level();
            const ObjectLayer layer =
                section_ == Section::ObjectLayers
                    ? level.objectLayers[item.index]
                    : ObjectLayer{{}, level.tileLayers[item.index].visible, level.tileLayers[item.index].locked};
            item.setIcon(visibleColumn, layer.visible ? icon("eye") : icon("eye-off", Qt::gray));
            item.setToolTip(visibleColumn, layer.visible ? "Hide" : "Show");
            item.setIcon(lockedColumn, layer.locked ? icon("lock") : icon("unlock", Qt::gray));
            item.setToolTip(lockedColumn, layer.locked ? "Unlock" : "Lock");
        });
        showChoice();
    }

    void showChoice() {
        if (section_ == Section::ObjectLayers) {
            return list_->showCurrent(
                list_->topLevelItem(indexOfNamed(open_.level().objectLayers, open_.choices().objectLayer)));
        }
        const int index = indexOfNamed(open_.level().tileLayers, open_.choices().layer);
        list_->showCurrent(list_->topLevelItem(list_->topLevelItemCount() - 1 - index));
        const QSignalBlocker quiet(opacity_);
        opacity_->setEnabled(index >= 0);
        opacity_->setValue(index >= 0 ? qRound(open_.level().tileLayers[index].opacity * 100) : 100);
        percent_->setText(QString::number(opacity_->value()) + '%');
    }

    OpenLevel& open_;
    Section section_;
    EntryTree* list_;
    QSlider* opacity_;
    QLabel* percent_;
};

} // namespace

QWidget* makeLayersPanel(OpenLevel& open) {
    return new LayersPanel(open, Section::TileLayers);
}

QWidget* makeObjectLayersPanel(OpenLevel& open) {
    return new LayersPanel(open, Section::ObjectLayers);
}

} // namespace navkiln
