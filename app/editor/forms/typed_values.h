#pragma once

#include "core/level/schema/key.h"

#include <QString>

// Values as a designer types them. Each reader throws EditRefused with what is wrong.

namespace navkiln {

int typedInteger(const QString& typed, double lowest, double highest);

/// A terrain cost, or "blocked".
double typedCost(const QString& typed);
QString costText(double cost);

/// "3, 4".
QString typedCellText(Cell cell);

/// Text, a number or a cell; or a list of cells ("3, 4; 3, 5") or of whole numbers ("7, 9, 10").
schema::KeyValue typedValue(const schema::Key& key, const QString& typed, const GridShape& grid);
QString typedText(const schema::Key& key, const schema::KeyValue& value);

/// YAML that a level file can hold wherever it has `properties`.
Property typedProperties(const QString& typed);

} // namespace navkiln
