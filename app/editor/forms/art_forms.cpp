#include "app/editor/forms/art_forms.h"

#include "app/editor/forms/edge_dialog.h"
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
        form.commit(caption, [&](Level& level) { usePickedTiles(form.open(), level, level.terrains[index].name); });
    });
    form.addButton({}, "Mark its edges…", [&form, index] {
        const Terrain& terrain = form.open().level().terrains[index];
        const std::string& picked = form.open().choices().tiles.tileset;
        const bool hasEdges = terrain.art && terrain.art->pattern == ArtPattern::Edges;
        openEdgeDialog(form.open(), hasEdges || (terrain.art && picked.empty()) ? terrain.art->tileset : picked,
                       terrain.name, form.window());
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
    KeyRows art = rows.inside("art");
    const auto hasArt = [=](const Level& level) { return level.terrains[index].art.has_value(); };
    form.addWhen(hasArt, [&] { art.add("pattern"); });
    form.addWhen(
        [=](const Level& level) { return hasArt(level) && level.terrains[index].art->pattern != ArtPattern::Edges; },
        [&] { art.addRest("under"); });
    form.addWhen(hasArt, [&] { art.addRest(); });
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

void fillPictureForm(Form& form, KeyRows& rows, int index) {
    form.addWhen([=](const Level& level) { return !level.pictures[index].sprite; },
                 [&] {
                     rows.add("image");
                     rows.add("repeat_x");
                     rows.add("repeat_y");
                 });
    rows.addRest();
    form.addWhen(
        [=](const Level& level) { return level.pictures[index].isImported; },
        [&] { form.addNote([](const Level&) { return "It comes from the source, so a re-import replaces it."; }); });
}

void usePickedTiles(OpenLevel& open, Level& level, const std::string& terrain) {
    const TileBlock& picked = open.choices().tiles;
    if (picked.indices.empty()) {
        throw EditRefused("Pick some tiles in the Tiles panel first.");
    }
    if (const EdgeLayout* layout = useTilesAsArt(level, terrain, picked.tileset, picked.indices, picked.columns)) {
        const bool lacksInnerCorners = picked.columns == 3 && picked.indices.size() == 9;
        emit open.announced(QString("Took the block for the layout \"%1\". ").arg(layout->title) +
                            (lacksInnerCorners ? "If the sheet has 2×2 inner corners, use those as its art too."
                                               : "Mark Edges, in the Tiles panel, shows and changes that."));
    }
}

void fillLayerForm(Form& form, KeyRows& rows) {
    rows.addRest("offset");
    form.addWhen(hasTileSize, [&] { rows.add("offset"); });
    rows.addRest();
}

} // namespace navkiln
