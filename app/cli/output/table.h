#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace navkiln::cli {

using TableRow = std::vector<std::string>;

/// Prints the rows, indented, in columns. `alignment` has an 'l' or an 'r' for each column.
void printTable(std::string_view alignment, const std::vector<TableRow>& rows);
/// Prints one RFC 4180 record. Text that a spreadsheet would run as a formula gets an apostrophe in front.
void printCsvRow(const TableRow& row);

/// "4.2 ms", "1.5 s".
std::string durationText(double seconds);

} // namespace navkiln::cli
