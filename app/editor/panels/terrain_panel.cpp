#include "app/editor/forms/typed_values.h"
#include "app/editor/panels/entry_commands.h"
#include "app/editor/panels/panel_kinds.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "app/render/tile_art.h"
#include "core/level/edits.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace navkiln {
namespace {

constexpr int swatchSide = 22;

/// The palette: a click chooses what the tools paint, and a double click edits a name or cost.
class TerrainPanel : public QWidget {
public:
    explicit TerrainPanel(OpenLevel& open) : open_(open), list_(new QTreeWidget) {
        list_->setHeaderLabels({"Terrain", "Cost"});
        list_->setRootIsDecorated(false);
        list_->setIconSize({swatchSide, swatchSide});
        list_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->resizeSection(1, 66);
        layOutPanel(this, list_,
                    {iconButton("add", "Add a terrain", [this] { addAndSelect(open_, Section::Terrains); }),
                     iconButton("remove", "Remove the terrain",
                                [this] { removeAndReport(open_, {Section::Terrains, open_.choices().terrain}); })});

        connect(list_, &QTreeWidget::currentItemChanged, this, &TerrainPanel::chooseItem);
        connect(list_, &QTreeWidget::itemPressed, this, &TerrainPanel::chooseItem);
        connect(list_, &QTreeWidget::itemChanged, this, &TerrainPanel::commitItem);
        connect(&open, &OpenLevel::choicesChanged, this, &TerrainPanel::showChoice);
        connect(&open, &OpenLevel::levelChanged, this, [this](const Level& before, const LevelChange&) {
            if (before.terrains != open_.level().terrains || before.tilesets != open_.level().tilesets) {
                showTerrains();
            }
        });
        showTerrains();
    }

private:
    const std::string& nameOfItem(QTreeWidgetItem* item) const {
        return open_.level().terrains[list_->indexOfTopLevelItem(item)].name;
    }

    void chooseItem(QTreeWidgetItem* item) {
        if (item != nullptr) {
            open_.choose([name = nameOfItem(item)](Choices& choices) {
                choices.material = Material::Terrain;
                choices.terrain = name;
                choices.entry = EntryRef{Section::Terrains, name};
            });
        }
    }

    void commitItem(QTreeWidgetItem* item, int column) {
        const std::string name = nameOfItem(item);
        const QString typed = item->text(column).trimmed();
        open_.document().edit(column == 0 ? "Rename terrain" : "Change cost", [&](Level& level) {
            if (column == 0) {
                renameEntry(level, {Section::Terrains, name}, typed.toStdString());
            } else {
                findNamed(level.terrains, name)->cost = typedCost(typed);
            }
        });
        showTerrains();
    }

    void showTerrains() {
        const QSignalBlocker quiet(list_);
        const Level& level = open_.level();
        const int count = static_cast<int>(level.terrains.size());
        art_.use(level);
        while (list_->topLevelItemCount() > count) {
            delete list_->topLevelItem(count);
        }
        for (int place = 0; place < count; ++place) {
            QTreeWidgetItem* item =
                place < list_->topLevelItemCount() ? list_->topLevelItem(place) : new QTreeWidgetItem(list_);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            const QPixmap swatch = QPixmap::fromImage(art_.terrainSwatch(level, place, swatchSide * 2));
            QIcon picture(swatch);
            picture.addPixmap(swatch, QIcon::Selected);
            item->setIcon(0, picture);
            item->setText(0, text(level.terrains[place].name));
            item->setText(1, costText(level.terrains[place].cost));
            item->setToolTip(1, "Double-click to edit: 0.01 to 1000, or blocked");
        }
        showChoice();
    }

    void showChoice() {
        const QSignalBlocker quiet(list_);
        QTreeWidgetItem* chosen = list_->topLevelItem(indexOfNamed(open_.level().terrains, open_.choices().terrain));
        if (chosen != list_->currentItem()) {
            list_->setCurrentItem(chosen);
        }
    }

    OpenLevel& open_;
    QTreeWidget* list_;
    TileArt art_;
};

} // namespace

QWidget* makeTerrainPanel(OpenLevel& open) {
    return new TerrainPanel(open);
}

} // namespace navkiln
