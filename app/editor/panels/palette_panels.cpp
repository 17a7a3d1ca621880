#include "app/editor/forms/object_forms.h"
#include "app/editor/panels/entry_commands.h"
#include "app/editor/panels/entry_tree.h"
#include "app/editor/panels/panel_kinds.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/map_renderer.h"
#include "app/render/painters/object_painter.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/saved_stamps.h"
#include "core/level/entries.h"

namespace navkiln {
namespace {

/// A list of entries with their pictures, where a click takes one up.
class PalettePanel : public QWidget {
public:
    struct Kind {
        Section section;
        int side; ///< Of a picture.
        const char* addTip;
        const char* hint; ///< Shown while the list is empty.
        EntryRef (*add)(Level&, const Choices&);
        std::function<QImage(const Level&, int index, int side)> draw;
    };

    PalettePanel(OpenLevel& open, Kind kind)
        : open_(open), kind_(std::move(kind)), list_(new EntryTree(open)), hint_(quietLabel(kind_.hint)) {
        list_->setRootIsDecorated(false);
        list_->setIconSize({kind_.side, kind_.side});
        hint_->setWordWrap(true);
        hint_->setMargin(8);
        hint_->setAlignment(Qt::AlignTop);
        using enum EntryTree::Command;
        QToolButton* addButton = iconButton("add", kind_.addTip, [this] { add(); });
        setLayout(
            columnOf({{hint_, 1}, {list_, 1}, buttonRow({addButton, list_->button(Duplicate), list_->button(Remove)})},
                     noSpacing));
        connect(&open, &OpenLevel::levelChanged, this, [this](const Level&, const LevelChange& change) {
            if (change.settings || change.touches({kind_.section, Section::Tilesets, Section::Terrains})) {
                showEntries();
            }
        });
        connect(&open, &OpenLevel::choicesChanged, this, &PalettePanel::showChoice);
        showEntries();
    }

private:
    void add() {
        EntryRef added;
        if (open_.document().edit(QString("Add ") + entryNoun(kind_.section).c_str(),
                                  [&](Level& level) { added = kind_.add(level, open_.choices()); })) {
            selectEntry(open_, added);
        }
    }

    void showEntries() {
        list_->showSection(list_->invisibleRootItem(), kind_.section, [this](EntryTree::Item& item) {
            const QPixmap pixels = QPixmap::fromImage(kind_.draw(open_.level(), item.index, 2 * kind_.side));
            QIcon picture(pixels);
            picture.addPixmap(pixels, QIcon::Selected);
            item.setIcon(0, picture);
        });
        hint_->setVisible(list_->topLevelItemCount() == 0);
        list_->setVisible(list_->topLevelItemCount() > 0);
        showChoice();
    }

    void showChoice() {
        const Choices& choices = open_.choices();
        const EntryRef chosen = kind_.section == Section::Classes ? EntryRef{Section::Classes, choices.className}
                                                                  : choices.entry.value_or(EntryRef());
        if (chosen.section == kind_.section && !chosen.name.empty()) {
            list_->showCurrent(list_->topLevelItem(indexOfEntry(open_.level(), chosen)));
        } else {
            list_->clearSelection();
        }
    }

    OpenLevel& open_;
    Kind kind_;
    EntryTree* list_;
    QLabel* hint_;
};

EntryRef addClassOfPickedTiles(Level& level, const Choices& choices) {
    EntryRef added = addEntry(level, Section::Classes);
    if (choices.material == Material::Tiles) {
        ObjectClass dressed;
        useAsSprite(dressed, choices.tiles);
        // Tiles that a class has already are only left over from making that one.
        if (std::ranges::count(level.classes, dressed.sprite, &ObjectClass::sprite) == 0) {
            level.classes.back().sprite = dressed.sprite;
        }
    }
    return added;
}

EntryRef saveChosenStamp(Level& level, const Choices& choices) {
    if (choices.selection || choices.material == Material::Stamp) {
        return saveStamp(level, choices.selection ? takeStamp(level, *choices.selection) : *choices.stamp);
    }
    if (choices.material != Material::Tiles) {
        throw EditRefused("Select some cells, or pick a block of tiles, to save as a stamp.");
    }
    return saveStamp(level, tileStamp(level, choices.tiles.tileset, choices.tiles.columns, choices.tiles.indices,
                                      choices.layer.empty() ? "tiles" : choices.layer));
}

QImage stampSwatch(MapRenderer& renderer, const Level& level, int index, int side) {
    constexpr QRgb backdrop = 0xFF7A808A;
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(backdrop);
    if (std::optional<Stamp> stamp = stampOf(level, level.stamps[index])) {
        Level& source = stamp->source;
        source.terrains.resize(std::min<std::size_t>(source.terrains.size(), maxTerrains));
        source.terrains.push_back({.color = backdrop});
        const CellSet blank = CellSet(source.grid.bounds()).without(stamp->withTerrain ? stamp->shape : CellSet());
        blank.forEach(
            [&](Cell cell) { source.cells.set(cell, static_cast<std::uint8_t>(source.terrains.size() - 1)); });
        renderer.draw(image, image.rect(), Viewport::fitting(source, image.rect()), source, {.background = backdrop},
                      nullptr);
    }
    return image;
}

} // namespace

QWidget* makeObjectsPanel(OpenLevel& open) {
    const auto draw = [art = std::make_shared<TileArt>()](const Level& level, int index, int side) {
        art->use(level);
        return classSwatch(level, *art, level.classes[index], side);
    };
    return new PalettePanel(open,
                            {Section::Classes, 22, "Add a class, with the picked tiles as its sprite",
                             "A class is a kind of object in your game, such as a chest. Pick its tile and press +.",
                             addClassOfPickedTiles, draw});
}

QWidget* makeStampsPanel(OpenLevel& open) {
    const auto draw = [renderer = std::make_shared<MapRenderer>()](const Level& level, int index, int side) {
        return stampSwatch(*renderer, level, index, side);
    };
    return new PalettePanel(open, {Section::Stamps, 44, "Save the selection, or what the brush holds, as a stamp",
                                   "Select some cells, or pick a block of tiles, and press + to keep them as a stamp.",
                                   saveChosenStamp, draw});
}

} // namespace navkiln
