#include "app/editor/forms/art_forms.h"
#include "app/editor/forms/edge_dialog.h"
#include "app/editor/forms/form.h"
#include "app/editor/forms/sheet_view.h"
#include "app/editor/forms/tileset_dialog.h"
#include "app/editor/forms/typed_values.h"
#include "app/editor/panels/entry_commands.h"
#include "app/editor/panels/panel_kinds.h"
#include "app/editor/style/dialogs.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/editor/tools/selection_commands.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/render/colors.h"
#include "app/render/text.h"
#include "core/level/edits/art_edits.h"
#include "core/level/edits/edge_edits.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/edits/new_entry.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

namespace navkiln {
namespace {

/// Smaller than this, a tile is hard to tell from its neighbours; the sheet scrolls sideways instead.
constexpr double smallestUsableTile = 24;

/// Adds a terrain and calls `use` with it, as one undo step. Returns its name, or nothing if the designer cancels.
std::string askForTerrain(OpenLevel& open, QWidget* parent, const QString& likelyCost,
                          const std::function<void(Level&, const std::string&)>& use) {
    QDialog dialog(parent);
    dialog.setWindowTitle("New terrain");
    auto* name = new QLineEdit;
    name->setObjectName("name");
    auto* cost = new QLineEdit(likelyCost);
    cost->setObjectName("cost");
    QLabel* note = quietLabel("Plain ground costs 1. Type blocked for a wall.");
    note->setWordWrap(true);
    auto* rows = new QFormLayout(&dialog);
    rows->addRow("&Name", name);
    rows->addRow("&Cost", cost);
    rows->addRow(note);
    rows->addRow(dialogButtons(dialog, "Add"));
    while (dialog.exec() == QDialog::Accepted) {
        try {
            Level edited = open.level();
            const EntryRef added = addEntry(edited, Section::Terrains);
            edited.terrains.back().cost = typedCost(cost->text());
            std::string typed = name->text().trimmed().toStdString();
            renameEntry(edited, added, typed);
            use(edited, typed);
            if (open.document().edit("Add terrain", [&](Level& level) { level = edited; })) {
                return typed;
            }
        } catch (const Error& error) {
            note->setText(error.what());
        }
    }
    return {};
}

/// One tileset's sheet, from which the tools' tiles are picked.
class TilesPanel : public QWidget {
public:
    explicit TilesPanel(OpenLevel& open)
        : open_(open), tilesets_(narrowComboBox(4)), sheet_(new SheetView), status_(quietLabel()),
          settings_(
              iconButton("settings", "Edit the tileset in the inspector", [this] { selectEntry(open_, shown_); })),
          remove_(iconButton("remove", "Remove the tileset", [this] { removeAndReport(open_, shown_); })),
          terrain_(menuButton("terrain", "Link the picked tiles with a terrain or fences, or animate them")),
          edges_(narrowComboBox()) {
        edges_->setObjectName("edges");
        edges_->setPlaceholderText("Paint with edges…");
        edges_->setToolTip("Paints the chosen layer with tiles that fit their neighbours");
        connect(edges_, &QComboBox::activated, this, &TilesPanel::pickEdges);
        tilesets_->setObjectName("tileset");
        tilesets_->setAccessibleName("Tileset");
        sheet_->fitWidth(smallestUsableTile);
        sheet_->setContextMenuPolicy(Qt::CustomContextMenu);
        layOut();

        connect(tilesets_, &QComboBox::textActivated, this, [this](const QString& name) {
            shown_.name = name.toStdString();
            showTileset();
        });
        connect(sheet_, &SheetView::picked, this, &TilesPanel::pick);
        connect(sheet_, &QWidget::customContextMenuRequested, this, [this](QPoint pixel) {
            if (terrain_->isEnabled()) {
                terrain_->menu()->popup(sheet_->mapToGlobal(pixel));
            }
        });
        connect(terrain_->menu(), &QMenu::aboutToShow, this, &TilesPanel::fillTerrainMenu);
        connect(&open, &OpenLevel::choicesChanged, this, &TilesPanel::followChoices);
        connect(&open, &OpenLevel::levelChanged, this, [this](const Level& before, const LevelChange& change) {
            if (change.settings || change.touches({Section::Tilesets, Section::Terrains})) {
                shown_.name = followRename(before, open_.level(), Section::Tilesets, shown_.name);
                showTileset();
            }
        });
        showTileset();
    }

private:
    void layOut() {
        QLayout* buttons =
            buttonRow({terrain_,
                       iconButton("edges", "Mark Edges: which sides and corners of the tiles show which terrain",
                                  [this] { openEdgeDialog(open_, shown_.name, {}, window()); }),
                       iconButton("zoom-out", "Zoom out (Ctrl+wheel)", [this] { sheet_->zoomOut(); }),
                       iconButton("zoom-in", "Zoom in (Ctrl+wheel)", [this] { sheet_->zoomIn(); }),
                       iconButton("fit", "Fit the sheet's width", [this] { sheet_->fitWidth(0); })});
        QToolButton* add = iconButton("add", "Add a tileset", [this] { openTilesetDialog(open_, window()); });
        QLayout* top = rowOf({{tilesets_, 1}, add, settings_, remove_}, {QMargins(6, 0, 4, 2), 2});
        status_->setObjectName("picked");
        status_->setContentsMargins(8, 3, 4, 0);
        status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setLayout(columnOf({top, sheet_, status_, rowOf({edges_}, {QMargins(6, 2, 4, 0)}), buttons}, noSpacing));
    }

    /// The chosen tiles, if they are of the sheet on show.
    std::vector<int> pickedTiles() const {
        const TileBlock& block = open_.choices().tiles;
        return block.tileset == shown_.name ? block.indices : std::vector<int>();
    }

    void pick(int columns, const std::vector<int>& tiles) {
        open_.choose([&](Choices& choices) {
            choices.holdTiles({shown_.name, columns, tiles});
            choosePaintingTool(choices);
        });
    }

    void pickEdges(int row) {
        open_.choose([&](Choices& choices) {
            choices.holdEdges({shown_.name, listedInks(*findNamed(open_.level().tilesets, shown_.name)).at(row).ink});
            if (const std::string layer = layerWithEdges(open_.level(), shown_.name, choices.edges.ink.set);
                !layer.empty()) {
                choices.layer = layer;
            }
            choosePaintingTool(choices);
        });
    }

    void showEdges(const Tileset* tileset) {
        const Choices& choices = open_.choices();
        edges_->clear();
        for (const ListedInk& listed : tileset != nullptr ? listedInks(*tileset) : std::vector<ListedInk>()) {
            edges_->addItem(listed.swatch, listed.title);
            if (choices.material == Material::Edges && choices.edges == ChosenEdges{shown_.name, listed.ink}) {
                edges_->setCurrentIndex(edges_->count() - 1);
            }
        }
        edges_->setVisible(edges_->count() > 0);
    }

    void addAnimationItem(QMenu& menu) {
        constexpr int usualFrame = 150;
        const std::vector<int> tiles = pickedTiles();
        const bool stops = findNamed(open_.level().tilesets, shown_.name)->animations.contains(tiles.front());
        QAction* action = menu.addAction(stops ? "Stop animating" : "Animate: the first tile plays them all", this,
                                         [this, tiles, stops] {
                                             open_.document().edit("Change animation", [&](Level& level) {
                                                 auto& animations = findNamed(level.tilesets, shown_.name)->animations;
                                                 if (animations.erase(tiles.front()) == 0) {
                                                     animations[tiles.front()] = {tiles, {usualFrame}};
                                                 }
                                             });
                                             open_.choose([&](Choices& choices) { choices.playsAnimations |= !stops; });
                                         });
        action->setEnabled(stops || tiles.size() > 1);
    }

    void followChoices(const Choices& before) {
        const Choices& now = open_.choices();
        if (now.material == Material::Tiles && (now.tiles != before.tiles || now.material != before.material)) {
            shown_.name = now.tiles.tileset;
        } else if (now.entry != before.entry && now.entry && now.entry->section == Section::Tilesets) {
            shown_ = *now.entry;
        }
        showTileset();
    }

    void showTileset() {
        const Level& level = open_.level();
        if (shown_.name.empty() && !level.tilesets.empty()) {
            // Whoever has added a sheet means to paint with it.
            const auto own = std::ranges::find_if(
                level.tilesets, [](const Tileset& listed) { return !listed.image.starts_with(builtinImagePrefix); });
            shown_.name = (own != level.tilesets.end() ? *own : level.tilesets.front()).name;
        }
        showItems(tilesets_, namesIn(level, Section::Tilesets), text(shown_.name));
        const Tileset* tileset = findNamed(level.tilesets, shown_.name);
        for (QWidget* control : std::initializer_list<QWidget*>{tilesets_, settings_, remove_}) {
            control->setEnabled(tileset != nullptr);
        }
        terrain_->setEnabled(!pickedTiles().empty());
        showEdges(tileset);
        if (tileset == nullptr) {
            sheet_->showMessage("This level has no tileset. Add one with +.");
            status_->clear();
            return;
        }
        std::map<int, SheetView::Mark> marks;
        for (const auto& [tile, terrain] : tileset->terrains) {
            marks[tile] = {terrainColor(*findNamed(level.terrains, terrain)), text(terrain)};
        }
        sheet_->showTileset(*tileset);
        sheet_->setMarks(std::move(marks));
        sheet_->setFences(level.grid.topology, [own = *tileset, topology = level.grid.topology](int tile) {
            return carriedFences(own, topology, tile);
        });
        sheet_->setPicked(open_.choices().material == Material::Tiles ? pickedTiles() : std::vector<int>());
        status_->setText(statusText(*tileset));
    }

    /// The terrains that the picked tiles carry, with "" for those that carry none.
    std::set<std::string> carriedTerrains(const Tileset& tileset) const {
        std::set<std::string> names;
        for (const int tile : pickedTiles()) {
            names.insert(tileset.terrains.contains(tile) ? tileset.terrains.at(tile) : "");
        }
        return names;
    }

    QString statusText(const Tileset& tileset) const {
        const std::vector<int> tiles = pickedTiles();
        if (tiles.empty()) {
            return sheet_->sheet()->tileCount() > 0 ? "Click a tile, or drag a block" : "Relink it in the inspector";
        }
        QStringList carried;
        std::ranges::transform(carriedTerrains(tileset), std::back_inserter(carried), text);
        carried.removeAll(QString(""));
        if (std::ranges::any_of(
                tiles, [&](int tile) { return !carriedFences(tileset, open_.level().grid.topology, tile).empty(); })) {
            carried << "fences";
        }
        return (tiles.size() == 1 ? "Tile " + QString::number(tiles.front()) : countText(tiles.size(), "tile")) +
               (carried.isEmpty() ? "" : " · paints " + carried.join(", "));
    }

    /// What the picked tiles have on a side; absent if they differ.
    std::optional<Bar> carriedBar(int side) const {
        std::set<Bar> found;
        for (const int tile : pickedTiles()) {
            const std::vector<Fence> fences =
                carriedFences(*findNamed(open_.level().tilesets, shown_.name), open_.level().grid.topology, tile);
            const auto fence = std::ranges::find(fences, side, &Fence::side);
            found.insert(fence == fences.end() ? Bar::Nothing : fence->bar);
        }
        return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
    }

    void offerToRepaint() {
        const auto repaint = [tileset = shown_.name, tiles = pickedTiles()](Level& level) {
            return repaintPlacedTiles(level, tileset, tiles);
        };
        Level trial = open_.level();
        if (const std::size_t count = repaint(trial); count > 0) {
            PlainMessage box(window(), QMessageBox::Question, "These tiles are already on the map.",
                             "Update the " + countText(count, "cell") + " where they do not yet paint this?");
            if (box.choose({{QMessageBox::Yes, "&Update"}, {QMessageBox::No, "&Leave"}}) == QMessageBox::Yes) {
                open_.document().edit("Update placed tiles", repaint);
            }
        }
    }

    void addFenceMenus(QMenu& menu) {
        const Topology topology = open_.level().grid.topology;
        for (int side = 0; side < sideCount(topology); ++side) {
            QMenu* choices = menu.addMenu("Side " + text(sideName(topology, side)));
            for (const auto& [caption, bar] :
                 {std::pair("Open", Bar::Nothing), std::pair("Fence", Bar::Both),
                  std::pair("One-way out (a ledge)", Bar::Entering), std::pair("One-way in", Bar::Leaving)}) {
                QAction* action = choices->addAction(caption, this, [this, topology, fence = Fence{{}, side, bar}] {
                    open_.document().edit("Change the tiles' fences", [&](Level& level) {
                        carryFence(*findNamed(level.tilesets, shown_.name), topology, pickedTiles(), fence);
                    });
                    offerToRepaint();
                });
                action->setCheckable(true);
                action->setChecked(carriedBar(side) == bar);
            }
        }
    }

    void addNewTerrainItems(QMenu& carry, QMenu& art) {
        carry.addSeparator();
        carry.addAction("New terrain…", this, [this] {
            const auto tie = [this](Level& level, const std::string& terrain) {
                carryTerrain(*findNamed(level.tilesets, shown_.name), pickedTiles(), terrain);
            };
            if (!askForTerrain(open_, window(), "blocked", tie).empty()) {
                offerToRepaint();
            }
        });
        art.addSeparator();
        art.addAction("New terrain…", this, [this] {
            const auto draw = [this](Level& level, const std::string& terrain) {
                usePickedTiles(open_, level, terrain);
            };
            if (const std::string added = askForTerrain(open_, window(), "1", draw); !added.empty()) {
                selectEntry(open_, EntryRef{Section::Terrains, added});
            }
        });
    }

    void fillTerrainMenu() {
        QMenu* menu = terrain_->menu();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        QMenu* carry = menu->addMenu("Also paint");

        QMenu* art = menu->addMenu("Use as the art of");
        addFenceMenus(*menu->addMenu("Also paint fences"));
        addAnimationItem(*menu);
        const std::set<std::string> carried = carriedTerrains(*findNamed(open_.level().tilesets, shown_.name));
        const auto offerToCarry = [&](const QString& caption, const std::string& terrain) {
            QAction* action = carry->addAction(caption, this, [this, terrain] {
                open_.document().edit("Change the tiles' terrain", [&](Level& level) {
                    carryTerrain(*findNamed(level.tilesets, shown_.name), pickedTiles(), terrain);
                });
                offerToRepaint();
            });
            action->setCheckable(true);
            action->setChecked(carried == std::set{terrain});
        };
        offerToCarry("No terrain", "");
        carry->addSeparator();
        for (const Terrain& listed : open_.level().terrains) {
            const QString caption = plainCaption(text(listed.name)) + '\t' + costText(listed.cost);
            offerToCarry(caption, listed.name);
            art->addAction(caption, this, [this, terrain = listed.name] {
                open_.document().edit("Change art", [&](Level& level) { usePickedTiles(open_, level, terrain); });
                selectEntry(open_, EntryRef{Section::Terrains, terrain});
            });
        }
        addNewTerrainItems(*carry, *art);
    }

    OpenLevel& open_;
    EntryRef shown_{Section::Tilesets, ""};
    QComboBox* tilesets_;
    SheetView* sheet_;
    QLabel* status_;
    QToolButton* settings_;
    QToolButton* remove_;
    QToolButton* terrain_;
    QComboBox* edges_;
};

} // namespace

QWidget* makeTilesPanel(OpenLevel& open) {
    return new TilesPanel(open);
}

} // namespace navkiln
