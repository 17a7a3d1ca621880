#include "app/editor/forms/edge_dialog.h"

#include "app/editor/forms/edge_preview.h"
#include "app/editor/forms/form.h"
#include "app/editor/forms/sheet_view.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/colors.h"
#include "app/render/text.h"
#include "core/level/edits/edge_edits.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QShortcut>

namespace navkiln {
namespace {

constexpr int edgeSideWidth = 280;

/// The first choices of what a click marks. The layouts follow them.
constexpr std::array markedPlaces{std::pair("One corner", edgeCorners), std::pair("One side", edgeSides),
                                  std::pair("One corner or side", edgeCorners | edgeSides)};

QRgb colorOfInk(const Tileset& tileset, EdgeInk ink) {
    return withAlpha(tileset.edgeSets[ink.set].colors[ink.color - 1].color.value_or(seriesColor(ink.color)), 255);
}

/// The nearest of some places to a point of a tile or, in its middle, all of them.
unsigned placesAt(QPointF part, unsigned places) {
    const QPointF from = part * 3 - QPointF(1.5, 1.5);
    if (std::max(std::abs(from.x()), std::abs(from.y())) < 0.5) {
        return places;
    }
    const auto distance = [&](Cell offset, unsigned place) {
        return (places >> place & 1U) != 0 ? QLineF(from, QPointF(offset.x, offset.y)).length() : 9;
    };
    unsigned nearest = 0;
    for (unsigned place = 1; place < edgePlaces; ++place) {
        nearest = distance(edgeOffsets[place], place) < distance(edgeOffsets[nearest], nearest) ? place : nearest;
    }
    return 1U << nearest;
}

class EdgeDialog : public QDialog {
public:
    EdgeDialog(OpenLevel& open, std::string tileset, QWidget* parent)
        : QDialog(parent), open_(open), tileset_(std::move(tileset)), colors_(new QListWidget),
          terrain_(narrowComboBox()), mode_(choiceBox("marked", "What a click marks", {})), weight_(new QDoubleSpinBox),
          sheet_(new SheetView), preview_(new QLabel), summary_(quietLabel()), complaint_(complaintLabel()) {
        setWindowTitle("Mark edges: " + text(tileset_));
        std::ranges::for_each(markedPlaces, [this](const auto& places) { mode_->addItem(places.first); });
        std::ranges::for_each(edgeLayouts(),
                              [this](const EdgeLayout& layout) { mode_->addItem(QString("Layout: ") + layout.title); });
        mode_->setMaxVisibleItems(mode_->count());
        layOut();
        sheet_->fitWidth(32);
        sheet_->setMarking([this](QPainter& painter, QRectF box, int tile) { paintMarks(painter, box, tile); });
        connect(sheet_, &SheetView::touched, this, &EdgeDialog::mark);
        connect(sheet_, &SheetView::picked, this, [this](int /*columns*/, const std::vector<int>& tiles) {
            tile_ = tiles.front();
            showWeight();
        });
        connect(colors_, &QListWidget::currentRowChanged, this, &EdgeDialog::showInk);
        connect(terrain_, &QComboBox::activated, this, &EdgeDialog::standFor);
        connect(weight_, &QDoubleSpinBox::valueChanged, this, &EdgeDialog::setWeight);
        connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &open.document(), &Document::undo);
        connect(new QShortcut({"Ctrl+Shift+Z"}, this), &QShortcut::activated, &open.document(), &Document::redo);
        connect(&open.document(), &Document::refused, complaint_, &QLabel::setText);
        connect(&open, &OpenLevel::levelChanged, this, &EdgeDialog::showSets);
        connect(&open, &QObject::destroyed, this, [this] { delete this; });
        showSets();
    }

    void addTerrain(const std::string& terrain, std::optional<int> set) {
        std::optional<EdgeInk> added;
        edit("Give edges to " + text(terrain),
             [&](Level& level) { added = useEdgesAsArt(level, terrain, tileset_, set); });
        if (const auto found = std::ranges::find(inks_, added, &ListedInk::ink); found != inks_.end()) {
            colors_->setCurrentRow(static_cast<int>(found - inks_.begin()));
        }
    }

private:
    void layOut() {
        colors_->setObjectName("edge-colors");
        terrain_->setObjectName("edge-terrain");
        summary_->setObjectName("coverage");
        summary_->setWordWrap(true);
        preview_->setObjectName("edge-preview");
        weight_->setObjectName("weight");
        weight_->setRange(0, 1000);
        weight_->setSingleStep(0.1);
        weight_->setKeyboardTracking(false);
        weight_->setToolTip("How often this tile is chosen among those with the same marks");
        QToolButton* add = menuButton("add", "Add a terrain");
        connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { offerTerrains(*add->menu()); });
        QToolButton* remove = iconButton("remove", "Remove the set, with all its marks", [this] { removeSet(); });
        QWidget* side = widgetWith(
            columnOf({{colors_, 1}, rowOf({add, remove, quietLabel("Stands for"), {terrain_, 1}}), preview_, summary_},
                     {QMargins()}));
        side->setFixedWidth(edgeSideWidth);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
        QLabel* help = quietLabel("Drag to mark, and right-drag to clear. The middle of a tile marks all of it. For a "
                                  "layout, click its top left tile.");
        help->setWordWrap(true);
        QLayout* top = rowOf({quietLabel("A click marks"), {mode_, 1}, quietLabel("Tile's weight"), weight_});
        setLayout(
            columnOf({{rowOf({side, {columnOf({top, {sheet_, 1}, help}), 1}}), 1}, rowOf({{complaint_, 1}, buttons})}));
        resize(960, 600);
    }

    const Tileset* tileset() const { return findNamed(open_.level().tilesets, tileset_); }
    std::optional<EdgeInk> ink() const {
        return colors_->currentRow() < 0 ? std::nullopt : std::optional(inks_[colors_->currentRow()].ink);
    }

    void edit(const QString& description, const Document::Change& change, bool merge = false) {
        complaint_->clear();
        open_.document().edit(description, change, merge);
    }

    void editTileset(const QString& description, const std::function<void(Tileset&)>& change, bool merge = false) {
        edit(description, [&](Level& level) { change(*findNamed(level.tilesets, tileset_)); }, merge);
    }

    void offerTerrains(QMenu& menu) {
        qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu.clear();
        QMenu* beside =
            ink() ? menu.addMenu("In the set " + plainCaption(text(tileset()->edgeSets[ink()->set].name))) : nullptr;
        for (const Terrain& terrain : open_.level().terrains) {
            menu.addAction(plainCaption(text(terrain.name)), this,
                           [this, name = terrain.name] { addTerrain(name, std::nullopt); });
            if (beside != nullptr) {
                beside->addAction(plainCaption(text(terrain.name)), this,
                                  [this, name = terrain.name] { addTerrain(name, ink()->set); });
            }
        }
    }

    void mark(int tile, QPointF part, Qt::MouseButton button, bool isPress) {
        if (!ink()) {
            return complaint_->setText("Add a terrain with + first.");
        }
        const int layout = mode_->currentIndex() - static_cast<int>(markedPlaces.size());
        const EdgeInk used{ink()->set, button == Qt::RightButton ? 0 : ink()->color};
        if (layout < 0 || used.color == 0) {
            strokes_ += isPress ? 1 : 0;
            const unsigned places = layout < 0 ? placesAt(part, markedPlaces[mode_->currentIndex()].second) : 255;
            // Steps merge while their descriptions are the same, so each stroke has its own.
            editTileset(
                QString("Mark edges (%1)").arg(strokes_),
                [&](Tileset& edited) { markEdges(edited, used, tile, places); }, true);
        } else if (isPress) {
            editTileset("Mark a layout of edges", [&](Tileset& edited) {
                markLayout(edited, used, edgeLayouts()[layout], tile, sheet_->sheet()->columns(),
                           sheet_->sheet()->tileCount());
            });
        }
    }

    void standFor(int row) {
        edit("Change what edges stand for", [&, chosen = *ink()](Level& level) {
            const std::string name = row == 0 ? "" : level.terrains[row - 1].name;
            findNamed(level.tilesets, tileset_)->edgeSets[chosen.set].colors[chosen.color - 1].terrain = name;
            if (row > 0 && !level.terrains[row - 1].art) {
                useEdgesAsArt(level, name, tileset_);
            }
        });
    }

    void setWeight(double weight) {
        editTileset(
            QString("Change the weight of tile %1").arg(tile_),
            [&](Tileset& edited) {
                edited.weights[tile_] = weight;
                std::erase_if(edited.weights, [](const auto& each) { return each.second == 1; });
            },
            true);
    }

    void removeSet() {
        if (const std::optional<EdgeInk> chosen = ink()) {
            editTileset("Remove an edge set",
                        [&](Tileset& edited) { edited.edgeSets.erase(edited.edgeSets.begin() + chosen->set); });
        }
    }

    void paintMarks(QPainter& painter, QRectF box, int tile) const {
        const auto* tiles = ink() ? &tileset()->edgeSets[ink()->set].tiles : nullptr;
        if (tiles == nullptr || !tiles->contains(tile)) {
            return;
        }
        const QSizeF third = box.size() / 3;
        painter.setPen(QPen(QColor(ink::outline), 1));
        painter.setBrush(Qt::white);
        painter.drawEllipse(box.center(), 1, 1); // Or a piece that stands alone would show no mark.
        for (int place = 0; place < edgePlaces; ++place) {
            if (const int color = tiles->at(tile)[place]; color > 0) {
                const QPointF corner(third.width() * (edgeOffsets[place].x + 1),
                                     third.height() * (edgeOffsets[place].y + 1));
                painter.setBrush(QColor::fromRgba(withAlpha(colorOfInk(*tileset(), {ink()->set, color}), 200)));
                painter.drawRect(QRectF(box.topLeft() + corner, third).adjusted(2, 2, -2, -2));
            }
        }
    }

    void showSets() {
        if (tileset() == nullptr) {
            inks_.clear();
            colors_->blockSignals(true);
            colors_->clear();
            close();
            return;
        }
        const QSignalBlocker quiet(colors_);
        const int row = colors_->currentRow();
        inks_ = listedInks(*tileset());
        colors_->clear();
        std::ranges::for_each(
            inks_, [this](const ListedInk& listed) { new QListWidgetItem(listed.swatch, listed.title, colors_); });
        colors_->setCurrentRow(std::min(std::max(row, 0), colors_->count() - 1));
        sheet_->showTileset(*tileset());
        showInk();
        showWeight();
    }

    void showInk() {
        const std::optional<EdgeInk> chosen = ink();
        terrain_->setEnabled(chosen.has_value());
        showItems(terrain_, QStringList("No terrain") + namesIn(open_.level(), Section::Terrains), {});
        terrain_->setCurrentIndex(
            chosen ? indexOfNamed(open_.level().terrains,
                                  tileset()->edgeSets[chosen->set].colors[chosen->color - 1].terrain) +
                         1
                   : 0);
        preview_->setPixmap(chosen ? QPixmap::fromImage(edgePreview(open_.level(), tileset_, *chosen, edgeSideWidth))
                                   : QPixmap());
        summary_->setText(chosen ? coverageText(*tileset(), *chosen)
                                 : "Add a terrain with +, and then mark the tiles that show it.");
        sheet_->viewport()->update();
    }

    void showWeight() {
        const QSignalBlocker quiet(weight_);
        weight_->setEnabled(tile_ >= 0);
        weight_->setValue(tileset()->weights.contains(tile_) ? tileset()->weights.at(tile_) : 1);
    }

    OpenLevel& open_;
    std::string tileset_;
    std::vector<ListedInk> inks_;
    int tile_ = -1; ///< The last that was touched.
    int strokes_ = 0;
    QListWidget* colors_;
    QComboBox* terrain_;
    QComboBox* mode_;
    QDoubleSpinBox* weight_;
    SheetView* sheet_;
    QLabel* preview_;
    QLabel* summary_;
    QLabel* complaint_;
};

} // namespace

std::vector<ListedInk> listedInks(const Tileset& tileset) {
    std::vector<ListedInk> inks;
    for (int set = 0; set < std::ssize(tileset.edgeSets); ++set) {
        const EdgeSet& edges = tileset.edgeSets[set];
        for (int color = 1; color <= std::ssize(edges.colors); ++color) {
            const std::string& name = edges.colors[color - 1].name;
            QPixmap swatch(16, 16);
            swatch.fill(QColor(colorOfInk(tileset, {set, color})));
            inks.push_back({{set, color}, text(name == edges.name ? name : edges.name + ": " + name), swatch});
        }
    }
    return inks;
}

void openEdgeDialog(OpenLevel& open, const std::string& tileset, const std::string& terrain, QWidget* parent) {
    if (findNamed(open.level().tilesets, tileset) == nullptr || isHex(open.level().grid.topology)) {
        emit open.announced("Edges are marked on a tileset of squares. Pick a tile of one in the Tiles panel first.");
        return;
    }
    auto* dialog = new EdgeDialog(open, tileset, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (!terrain.empty()) {
        dialog->addTerrain(terrain, std::nullopt);
    }
    dialog->open();
}

} // namespace navkiln
