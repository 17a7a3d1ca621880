#include "app/editor/forms/art_forms.h"

#include "app/editor/forms/tileset_dialog.h"
#include "app/render/colors.h"
#include "app/render/text.h"
#include "core/formats/images/sheet_facts.h"
#include "core/level/edits/art_edits.h"

namespace navkiln {
namespace {

bool hasTileSize(const Level& level) {
    return level.view.hasTileSize();
}

void addArtTileset(Form& form, int index) {
    const auto get = [=](const Level& level) { return level.terrains[index].art.value_or(TerrainArt()).tileset; };
    const auto set = [=](Level& level, const std::string& tileset) {
        std::optional<TerrainArt>& art = level.terrains[index].art;
        art = art.value_or(TerrainArt());
        art->tileset = tileset;
        if (tileset.empty()) {
            art.reset();
        }
    };
    form.addName("Tileset", {get, set}, Section::Tilesets, "(no art)");
}

void addPickedArtButton(Form& form, int index) {
    const QString caption = "Use the picked tiles";
    form.addButton({}, caption, [&form, index, caption] {
        form.commit(caption, [&, picked = form.open().choices().tiles](Level& level) {
            if (picked.indices.empty()) {
                throw EditRefused("Pick some tiles in the Tiles panel first.");
            }
            useTilesAsArt(level, level.terrains[index].name, picked.tileset, picked.indices);
        });
    });
}

void addImageRows(Form& form, KeyRows& rows, int index) {
    rows.add("image");
    form.addButton({}, "Browse…", [&form, index] {
        browseForImage(&form, form.open().document(), [&form, index](const std::string& image) {
            form.commit("Image", [&](Level& level) { level.tilesets[index].image = image; });
        });
    });
}

} // namespace

void fillTerrainForm(Form& form, KeyRows& rows, int index) {
    rows.add("cost");
    form.addText("Glyph", rows.text("glyph")); // Not trimmed: it may be a space.
    form.addColor("Colour", {[=](const Level& level) { return terrainColor(level.terrains[index]); },
                             [=](Level& level, QRgb color) { level.terrains[index].color = withAlpha(color, 0); }});
    rows.addRest("properties");
    form.addHeading("Art");
    addArtTileset(form, index);
    form.addWhen([=](const Level& level) { return level.terrains[index].art.has_value(); }, [&] { rows.add("art"); });
    form.findChild<QWidget*>("Variants")->setToolTip("Tiles scattered in place of the plain or inner one: 7, 9, 10");
    addPickedArtButton(form, index);
    rows.addRest();
}

void fillTilesetForm(Form& form, KeyRows& rows, int index) {
    form.addWhen([=](const Level& level) { return level.tilesets[index].images.empty(); },
                 [&] { addImageRows(form, rows, index); });
    rows.addRest("offset");
    form.addWhen(hasTileSize, [&] {
        rows.add("offset");
        rows.add("stretched");
    });
    rows.addRest();
    form.addNote([=](const Level& level) {
        const SheetFacts facts = sheetFacts(level.tilesets[index]);
        return facts.tileCount > 0 ? countText(facts.tileCount, "tile") + "." : text(facts.problem) + ".";
    });
}

void fillLayerForm(Form& form, KeyRows& rows) {
    rows.addRest("offset");
    form.addWhen(hasTileSize, [&] { rows.add("offset"); });
    rows.addRest();
}

} // namespace navkiln
