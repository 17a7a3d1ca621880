#include "app/editor/forms/level_forms.h"

#include "app/editor/forms/resize_dialog.h"
#include "app/editor/forms/tileset_dialog.h"
#include "app/editor/forms/typed_values.h"
#include "app/render/text.h"
#include "core/formats/tiled/geometry.h"
#include "core/level/edits/art_edits.h"

namespace navkiln {
namespace {

template <typename Value>
Binding<Value> bindLevel(Value Level::* member) {
    return {[=](const Level& level) { return level.*member; },
            [=](Level& level, Value value) { level.*member = std::move(value); }};
}

void addSizeRow(Form& form) {
    auto* button = new QPushButton;
    button->setToolTip("Resize the map");
    QObject::connect(button, &QPushButton::clicked, &form, [&form] { openResizeDialog(form.open(), form.window()); });
    form.addRow("Size", button, [button](const Level& level) {
        button->setText(QString("%1 × %2…").arg(level.grid.width).arg(level.grid.height));
    });
}

void addViewRows(Form& form) {
    const auto hasSize = [](const Level& level) { return level.view.hasTileSize(); };
    form.addFlag("Tile size",
                 {hasSize, [](Level& level, bool isSet) { level.view = isSet ? tiled::viewToExport(level) : View(); }});
    form.addWhen(hasSize, [&] {
        form.addInteger("Cell width", bindPart(&Level::view, &View::tileWidth), 1, maxTilePixels);
        form.addInteger("Cell height", bindPart(&Level::view, &View::tileHeight), 1, maxTilePixels);
        form.addFlag("Isometric", bindPart(&Level::view, &View::isometric));
    });
    form.addWhen([](const Level& level) { return level.view.hasTileSize() && isHex(level.grid.topology); },
                 [&] { form.addInteger("Hex side", bindPart(&Level::view, &View::hexSide), 0, maxTilePixels); });
}

void addSourceRows(Form& form) {
    form.addWhen([](const Level& level) { return level.source.has_value(); },
                 [&] {
                     const Document& document = form.open().document();
                     form.addText("Source", Binding<QString>{[&document](const Level& level) {
                                                                 return shownImage(level.source->file, document);
                                                             },
                                                             [&document](Level& level, const QString& typed) {
                                                                 level.source->file = typedImage(typed, document);
                                                             }});
                     form.addButton({}, "Re-import…", [&form] { emit form.open().reimportRequested(); });
                     form.addButton({}, "Forget the source",
                                    [&form] { form.commit("Source", [](Level& level) { level.source.reset(); }); });
                 });
}

void addDiagonalRows(Form& form) {
    form.addEnum("Corners", bindPart(&Level::grid, &GridShape::corners));
    constexpr double standard = GridShape().diagonalCost;
    const auto show = [](double cost) { return cost == standard ? std::nullopt : std::optional(cost); };
    const auto read = [](std::optional<double> cost) { return cost ? *cost : standard; };
    form.addNumber("Diagonal", bindPart(&Level::grid, &GridShape::diagonalCost).as<std::optional<double>>(show, read),
                   1, 2, "√2");
}

} // namespace

void fillLevelForm(Form& form) {
    form.addHeading("Level");
    form.addText("Name", bindLevel(&Level::name), "Untitled");
    addSizeRow(form);
    form.addEnum("Grid", Binding<Topology>{[](const Level& level) { return level.grid.topology; }, changeTopology});
    form.addWhen([](const Level& level) { return level.grid.topology == Topology::Square8; },
                 [&] { addDiagonalRows(form); });
    form.addProperties(bindLevel(&Level::properties));
    addViewRows(form);
    addSourceRows(form);
}

void fillSearchForm(Form& form) {
    form.addHeading("Game's A*");
    const Binding<QString> heuristic =
        bindPart(&Level::search, &SearchSettings::heuristic)
            .as<QString>([](Heuristic value) { return text(nameOf(value)); },
                         [](const QString& word) { return *parseName<Heuristic>(word.toStdString()); });
    form.addChoice("Heuristic", heuristic, [](const Level& level) {
        QStringList names;
        for (const char* name : Spelling<Heuristic>::names) {
            if (heuristicFits(*parseName<Heuristic>(name), level.grid.topology)) {
                names << name;
            }
        }
        return names;
    });
    form.addNumber("Scale", bindPart(&Level::search, &SearchSettings::scale), 0, maxScale, "auto");
    form.addNumber("Weight", bindPart(&Level::search, &SearchSettings::weight), 0, maxWeight);
    form.addNote([](const Level&) {
        return "The game's own A*: h = scale × distance, and f = g + weight × h. Baked data is exact whatever is set "
               "here.";
    });
}

} // namespace navkiln
