#include "app/editor/forms/art_forms.h"

#include "app/editor/forms/tileset_dialog.h"
#include "app/editor/forms/typed_values.h"
#include "app/render/colors.h"
#include "app/render/text.h"
#include "core/formats/images/sheet_facts.h"
#include "core/level/edits/art_edits.h"

#include <QDir>

namespace navkiln {
namespace {

template <typename Value>
Binding<Value> bindArt(EntryBinder<Terrain> terrain, Value TerrainArt::* member) {
    const auto set = [=](Level& level, Value value) {
        std::optional<TerrainArt>& art = terrain.in(level).art;
        if (!art) {
            throw EditRefused("The terrain has no art any more.");
        }
        (*art).*member = std::move(value);
        if (art->tile > lastPatternStart(art->pattern, level.grid.topology)) {
            throw EditRefused("The pattern would run past tile " + std::to_string(maxTileIndex) + ".");
        }
    };
    return {[=](const Level& level) { return (*terrain.in(level).art).*member; }, set};
}

void addArtTileset(Form& form, EntryBinder<Terrain> terrain) {
    const auto get = [=](const Level& level) { return terrain.in(level).art.value_or(TerrainArt()).tileset; };
    const auto set = [=](Level& level, const std::string& tileset) {
        std::optional<TerrainArt>& art = terrain.in(level).art;
        art = art.value_or(TerrainArt());
        art->tileset = tileset;
        if (tileset.empty()) {
            art.reset();
        }
    };
    form.addName("Tileset", {get, set}, Section::Tilesets, "(no art)");
}

void addArtRows(Form& form, EntryBinder<Terrain> terrain) {
    form.addInteger("First tile", bindArt(terrain, &TerrainArt::tile), 0, maxTileIndex);
    form.addEnum("Pattern", bindArt(terrain, &TerrainArt::pattern));
    form.addText("Variants", bindArt(terrain, &TerrainArt::variants).as<QString>(typedTilesText, typedTiles), "none")
        ->setToolTip("Tiles scattered in place of the plain or inner one: 7, 9, 10");
    form.addName("Under", bindArt(terrain, &TerrainArt::under), Section::Terrains, "(nothing)");
    form.addNames("Joins", bindArt(terrain, &TerrainArt::joins), Section::Terrains);
}

void addPickedArtButton(Form& form, EntryBinder<Terrain> terrain) {
    const QString caption = "Use the picked tiles";
    form.addButton({}, caption, [&form, terrain, caption] {
        form.commit(caption, [&, picked = form.open().choices().tiles](Level& level) {
            if (picked.indices.empty()) {
                throw EditRefused("Pick some tiles in the Tiles panel first.");
            }
            useTilesAsArt(level, terrain.in(level).name, picked.tileset, picked.indices);
        });
    });
}

void addOffsetRows(Form& form, const Binding<Pixels>& offset) {
    for (const auto& [label, axis] : {std::pair("Offset across", &Pixels::x), std::pair("Offset down", &Pixels::y)}) {
        const auto set = [offset, along = axis](Level& level, int pixels) {
            Pixels moved = offset.get(level);
            moved.*along = pixels;
            offset.set(level, moved);
        };
        form.addInteger(label, {[offset, along = axis](const Level& level) { return offset.get(level).*along; }, set},
                        -maxTilePixels, maxTilePixels);
    }
}

void addImageRows(Form& form, EntryBinder<Tileset> tileset) {
    const Document& document = form.open().document();
    const auto show = [&document](const std::string& image) { return shownImage(image, document); };
    const auto read = [&document](const QString& typed) { return typedImage(typed, document); };
    form.addText("Image", tileset(&Tileset::image).as<QString>(show, read));
    form.addButton({}, "Browse…", [&form, tileset] {
        browseForImage(&form, form.open().document(), [&form, tileset](const std::string& image) {
            form.commit("Image", [&](Level& level) { tileset.in(level).image = image; });
        });
    });
}

} // namespace

void fillTerrainForm(Form& form, EntryBinder<Terrain> terrain) {
    form.addText("Cost", terrain(&Terrain::cost).as<QString>(costText, typedCost))
        ->setToolTip("0.01 to 1000, or blocked");
    form.addText("Glyph", Binding<QString>{[=](const Level& level) { return text(terrain.in(level).glyph); },
                                           [=](Level& level, const QString& glyph) {
                                               setGlyph(level, terrain.in(level).name, glyph.toStdString());
                                           }});
    form.addColor("Colour", {[=](const Level& level) { return terrainColor(terrain.in(level)); },
                             [=](Level& level, QRgb color) { terrain.in(level).color = withAlpha(color, 0); }});
    form.addHeading("Art");
    addArtTileset(form, terrain);
    form.addWhen([=](const Level& level) { return terrain.in(level).art.has_value(); },
                 [&] { addArtRows(form, terrain); });
    addPickedArtButton(form, terrain);
    form.addProperties(terrain(&Terrain::properties));
}

void fillTilesetForm(Form& form, EntryBinder<Tileset> tileset) {
    form.addWhen([=](const Level& level) { return tileset.in(level).images.empty(); },
                 [&] { addImageRows(form, tileset); });
    form.addInteger("Tile width", tileset(&Tileset::tileWidth), 1, maxTilePixels);
    form.addInteger("Tile height", tileset(&Tileset::tileHeight), 1, maxTilePixels);
    form.addInteger("Margin", tileset(&Tileset::margin), 0, maxTilePixels);
    form.addInteger("Spacing", tileset(&Tileset::spacing), 0, maxTilePixels);
    form.addWhen([](const Level& level) { return level.view.hasTileSize(); },
                 [&] {
                     addOffsetRows(form, tileset(&Tileset::offset));
                     form.addFlag("Fill cells", tileset(&Tileset::stretched));
                 });
    form.addNote([=](const Level& level) {
        const SheetFacts facts = sheetFacts(tileset.in(level));
        return facts.tileCount > 0 ? countText(facts.tileCount, "tile") + "." : text(facts.problem) + ".";
    });
}

void fillLayerForm(Form& form, EntryBinder<TileLayer> layer) {
    form.addFlag("Visible", layer(&TileLayer::visible));
    form.addFlag("Locked", layer(&TileLayer::locked));
    form.addNumber("Opacity", layer(&TileLayer::opacity), 0, 1);
    form.addWhen([](const Level& level) { return level.view.hasTileSize(); },
                 [&] { addOffsetRows(form, layer(&TileLayer::offset)); });
}

} // namespace navkiln
