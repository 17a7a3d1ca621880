#pragma once

#include "app/cli/output/table.h"

namespace navkiln::cli {

/// Prints one RFC 4180 record. Text that a spreadsheet would run as a formula gets an apostrophe in front.
void printCsvRow(const TableRow& row);

} // namespace navkiln::cli
