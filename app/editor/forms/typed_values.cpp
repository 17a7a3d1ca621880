#include "app/editor/forms/typed_values.h"

#include "app/render/text.h"
#include "core/formats/level_file.h"
#include "core/level/edits/edits.h"

#include <QRegularExpression>

#include <cmath>

namespace navkiln {
namespace {

QStringList typedParts(const QString& typed) {
    static const QRegularExpression separators(R"([\s,;\[\]()]+)");
    return typed.split(separators, Qt::SkipEmptyParts);
}

} // namespace

double typedNumber(const QString& typed, double lowest, double highest) {
    const std::string word = typed.trimmed().toStdString();
    const std::optional<double> number = parseNumber(word);
    if (!number) {
        throw EditRefused("\"" + word + "\" is not a number." +
                          (typed.contains(',') ? " Use a point for decimals, as in 0.5." : ""));
    }
    if (*number < lowest || *number > highest) {
        throw EditRefused(word + " is not between " + exactText(lowest) + " and " + exactText(highest) + ".");
    }
    return *number;
}

int typedInteger(const QString& typed, int lowest, int highest) {
    const double number = typedNumber(typed, lowest, highest);
    if (number != std::floor(number)) {
        throw EditRefused(exactText(number) + " is not a whole number.");
    }
    return static_cast<int>(number);
}

double typedCost(const QString& typed) {
    return typed.trimmed().toLower() == "blocked" ? blockedCost : typedNumber(typed, minTerrainCost, maxTerrainCost);
}

QString costText(double cost) {
    return cost == blockedCost ? "blocked" : text(exactText(cost));
}

Cell typedCell(const QString& typed, const GridShape& grid) {
    const QStringList parts = typedParts(typed);
    if (parts.size() != 2) {
        throw EditRefused("A cell is a column and a row, as in 3, 4.");
    }
    return typedCells(typed, grid).front();
}

QString typedCellText(Cell cell) {
    return QString("%1, %2").arg(cell.x).arg(cell.y);
}

std::vector<Cell> typedCells(const QString& typed, const GridShape& grid) {
    const QStringList parts = typedParts(typed);
    if (parts.isEmpty() || parts.size() % 2 != 0) {
        throw EditRefused("Give a column and a row for each cell, as in 3, 4; 3, 5.");
    }
    std::vector<Cell> cells;
    for (qsizetype index = 0; index < parts.size(); index += 2) {
        cells.push_back(
            {typedInteger(parts[index], 0, grid.width - 1), typedInteger(parts[index + 1], 0, grid.height - 1)});
    }
    return cells;
}

QString typedCellsText(const std::vector<Cell>& cells) {
    QStringList parts;
    std::ranges::transform(cells, std::back_inserter(parts), typedCellText);
    return parts.join("; ");
}

std::vector<int> typedTiles(const QString& typed) {
    std::vector<int> tiles;
    for (const QString& part : typedParts(typed)) {
        tiles.push_back(typedInteger(part, 0, maxTileIndex));
    }
    return tiles;
}

QString typedTilesText(const std::vector<int>& tiles) {
    QStringList parts;
    for (const int tile : tiles) {
        parts << QString::number(tile);
    }
    return parts.join(", ");
}

Property typedProperties(const QString& typed) try {
    Property properties = parseProperties(typed.toStdString());
    // A value may parse alone, yet be nested too deeply once it is inside an entry.
    const Level trial{.grid = {.width = 1, .height = 1},
                      .terrains = {{.name = "trial", .glyph = ".", .properties = properties}},
                      .cells = {1, 1}};
    levelText(trial, nullptr, "properties", nullptr);
    return properties;
} catch (const FileError& error) {
    throw EditRefused(error.what());
}

} // namespace navkiln
