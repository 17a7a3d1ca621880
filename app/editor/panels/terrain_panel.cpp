#include "app/editor/forms/typed_values.h"
#include "app/editor/panels/entry_commands.h"
#include "app/editor/panels/entry_tree.h"
#include "app/editor/panels/panel_kinds.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/tile_art.h"

#include <QHeaderView>

namespace navkiln {
namespace {

constexpr int swatchSide = 22;

/// The palette: a click chooses what the tools paint, and a double click edits a name or cost.
class TerrainPanel : public QWidget {
public:
    explicit TerrainPanel(OpenLevel& open) : open_(open), list_(new EntryTree(open)) {
        list_->setHeaderLabels({"Terrain", "Cost"});
        list_->setHeaderHidden(false);
        list_->setRootIsDecorated(false);
        list_->setIconSize({swatchSide, swatchSide});
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->resizeSection(1, 66);
        using enum EntryTree::Command;
        QToolButton* add = iconButton("add", "Add a terrain", [this] { addAndSelect(open_, Section::Terrains); });
        setLayout(
            columnOf({list_, buttonRow({add, list_->button(MoveUp), list_->button(MoveDown), list_->button(Remove)})},
                     noSpacing));
        connect(list_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
            if (column == 1) {
                commitCost(list_->indexOfTopLevelItem(item), item->text(1));
            }
        });
        connect(&open, &OpenLevel::choicesChanged, this, &TerrainPanel::showChoice);
        connect(&open, &OpenLevel::levelChanged, this, [this](const Level& before, const LevelChange& change) {
            if (change.touches({Section::Terrains, Section::Tilesets}) || before.grid != open_.level().grid) {
                showTerrains();
            }
        });
        showTerrains();
    }

private:
    void commitCost(int index, const QString& typed) {
        open_.document().edit("Change cost", [&](Level& level) { level.terrains[index].cost = typedCost(typed); });
        showTerrains();
    }

    void showTerrains() {
        const Level& level = open_.level();
        art_.use(level);
        list_->showSection(list_->invisibleRootItem(), Section::Terrains, [&](EntryTree::Item& item) {
            const QPixmap swatch = QPixmap::fromImage(art_.terrainSwatch(level, item.index, swatchSide * 2));
            QIcon picture(swatch);
            picture.addPixmap(swatch, QIcon::Selected);
            item.setIcon(0, picture);
            item.setText(1, costText(level.terrains[item.index].cost));
            item.setToolTip(1, "Double-click to edit: 0.01 to 1000, or blocked");
        });
        showChoice();
    }

    void showChoice() {
        const Choices& choices = open_.choices();
        QTreeWidgetItem* chosen = list_->topLevelItem(indexOfNamed(open_.level().terrains, choices.terrain));
        // The row stays current, or else the list would pick its first one when it next gets the focus.
        list_->showCurrent(chosen);
        chosen->setSelected(choices.material == Material::Terrain);
    }

    OpenLevel& open_;
    EntryTree* list_;
    TileArt art_;
};

} // namespace

QWidget* makeTerrainPanel(OpenLevel& open) {
    return new TerrainPanel(open);
}

} // namespace navkiln
