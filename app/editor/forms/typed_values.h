#pragma once

#include "core/level/level.h"

#include <QString>

// Values as a designer types them. Each reader throws EditRefused with what is wrong.

namespace navkiln {

double typedNumber(const QString& typed, double lowest, double highest);
int typedInteger(const QString& typed, int lowest, int highest);

/// A terrain cost, or "blocked".
double typedCost(const QString& typed);
QString costText(double cost);

/// "3, 4".
Cell typedCell(const QString& typed, const GridShape& grid);
QString typedCellText(Cell cell);

/// "3, 4; 3, 5": at least one.
std::vector<Cell> typedCells(const QString& typed, const GridShape& grid);
QString typedCellsText(const std::vector<Cell>& cells);

/// "7, 9, 10", or nothing.
std::vector<int> typedTiles(const QString& typed);
QString typedTilesText(const std::vector<int>& tiles);

/// YAML that a level file can hold wherever it has `properties`.
Property typedProperties(const QString& typed);

} // namespace navkiln
