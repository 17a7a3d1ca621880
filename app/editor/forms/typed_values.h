#pragma once

#include "core/grid/topology.h"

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

} // namespace navkiln
