#include "app/editor/forms/level_forms.h"

#include "app/editor/forms/resize_dialog.h"
#include "app/render/text.h"
#include "core/level/art_edits.h"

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
