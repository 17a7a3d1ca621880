#include "app/editor/forms/typed_values.h"

#include "app/render/text.h"
#include "core/level/edits.h"

#include <QRegularExpression>

#include <cmath>

namespace navkiln {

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
    const QStringList parts = typed.split(QRegularExpression(R"([\s,\[\]]+)"), Qt::SkipEmptyParts);
    if (parts.size() != 2) {
        throw EditRefused("A cell is a column and a row, as in 3, 4.");
    }
    return {typedInteger(parts[0], 0, grid.width - 1), typedInteger(parts[1], 0, grid.height - 1)};
}

QString typedCellText(Cell cell) {
    return QString("%1, %2").arg(cell.x).arg(cell.y);
}

} // namespace navkiln
