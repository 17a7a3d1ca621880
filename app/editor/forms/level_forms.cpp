#include "app/editor/forms/level_forms.h"

#include "app/editor/forms/grid_titles.h"
#include "app/editor/forms/key_rows.h"
#include "app/editor/forms/resize_dialog.h"
#include "app/render/text.h"
#include "core/formats/tiled/geometry.h"
#include "core/level/edits/art_edits.h"

#include <QCheckBox>

namespace navkiln {
namespace {

void addSizeRow(Form& form) {
    auto* button = new QPushButton;
    button->setToolTip("Resize the map");
    QObject::connect(button, &QPushButton::clicked, &form, [&form] { openResizeDialog(form.open(), form.window()); });
    form.addRow("Size", button, [button](const Level& level) {
        button->setText(QString("%1 × %2…").arg(level.grid.width).arg(level.grid.height));
    });
}

void addCornersRow(Form& form, KeyRows& rows) {
    static const QStringList titles{"Cannot be cut", "Cut past one wall", "Cut between walls"};
    const auto show = [](const QString& name) {
        return titles[static_cast<int>(*parseName<Corners>(name.toStdString()))];
    };
    const auto read = [](const QString& title) { return text(nameOf(static_cast<Corners>(titles.indexOf(title)))); };
    form.addChoice("Corners", rows.text("corners").as<QString>(show, read), [](const Level&) { return titles; });
    form.findChild<QWidget*>("Corners")->setToolTip(
        "Whether a diagonal step may brush the corner of a wall. Choose what your game allows.");
}

void addGridRows(Form& form, KeyRows rows) {
    const auto get = [](const Level& level) { return gridTitle(level.grid.topology); };
    const auto set = [](Level& level, const QString& title) { changeTopology(level, gridOfTitle(title)); };
    form.addChoice("Grid", {get, set}, [](const Level&) { return gridTitles(); });
    form.addWhen([](const Level& level) { return level.grid.topology == Topology::Square8; },
                 [&] {
                     addCornersRow(form, rows);
                     rows.addRest();
                 });
}

void addViewRows(Form& form, KeyRows rows) {
    const auto hasSize = [](const Level& level) { return level.view.hasTileSize(); };
    form.addFlag("Tile size",
                 {hasSize, [](Level& level, bool isSet) { level.view = isSet ? tiled::viewToExport(level) : View(); }});
    auto* box = form.findChild<QCheckBox*>("Tile size");
    box->setText("Keep the art's");
    box->setToolTip("Draw tiles at their own size, on cells of a size that you give. Otherwise each tile is stretched "
                    "to fill a cell.");
    form.addWhen(hasSize, [&] { rows.addRest(); });
    form.addWhen([](const Level& level) { return level.view.hasTileSize() && isHex(level.grid.topology); },
                 [&] { rows.add("hex_side"); });
}

void addSourceRows(Form& form, KeyRows rows) {
    rows.add("file");
    form.addButton({}, "Re-import…", [&form] { emit form.open().reimportRequested(); });
    form.addButton({}, "Forget the source",
                   [&form] { form.commit("Source", [](Level& level) { level.source.reset(); }); });
}

} // namespace

void fillLevelForm(Form& form) {
    KeyRows rows(form);
    form.addHeading("Level");
    rows.add("name");
    addSizeRow(form);
    addGridRows(form, rows.inside("grid"));
    rows.addRest();
    addViewRows(form, rows.inside("view"));
    form.addWhen([](const Level& level) { return level.source.has_value(); },
                 [&] { addSourceRows(form, rows.inside("source")); });
}

void fillSearchForm(Form& form) {
    KeyRows rows = KeyRows(form).inside("search");
    form.addHeading("Game's A*");
    form.addChoice("Heuristic", rows.text("heuristic"), [](const Level& level) {
        QStringList names;
        for (const char* name : Spelling<Heuristic>::names) {
            if (heuristicFits(*parseName<Heuristic>(name), level.grid.topology)) {
                names << name;
            }
        }
        return names;
    });
    rows.addRest();
    form.addNote([](const Level&) {
        return "The game's own A*: h = scale × distance, and f = g + weight × h. Baked data is exact whatever is set "
               "here.";
    });
}

} // namespace navkiln
