#include "app/cli/output/table.h"

#include "core/text/numbers.h"

#include <QString>

#include <iostream>

namespace navkiln::cli {
namespace {

std::size_t columnsOf(const std::string& text) {
    return QString::fromStdString(text).size();
}

} // namespace

void printTable(std::string_view alignment, const std::vector<TableRow>& rows) {
    std::vector<std::size_t> widths(alignment.size());
    for (const TableRow& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], columnsOf(row[column]));
        }
    }
    for (const TableRow& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - columnsOf(row[column]), ' ');
            line += "  " + (alignment[column] == 'r' ? padding + row[column] : row[column] + padding);
        }
        std::cout << line.erase(line.find_last_not_of(' ') + 1) << '\n';
    }
}

void printCsvRow(const TableRow& row) {
    for (const std::string& value : row) {
        QString field = QString::fromStdString(value);
        if (const QString bare = field.trimmed();
            !bare.isEmpty() && QStringView(u"=+-@").contains(bare[0]) && !parseNumber(value)) {
            field.prepend('\'');
        }
        if (value.find_first_of(",;\"\t\r\n") != std::string::npos) {
            field = '"' + field.replace('"', "\"\"") + '"';
        }
        std::cout << (&value == row.data() ? "" : ",") << field.toStdString();
    }
    std::cout << '\n';
}

std::string durationText(double seconds) {
    return seconds < 1 ? roundedText(seconds * 1000, 2) + " ms" : roundedText(seconds, 2) + " s";
}

} // namespace navkiln::cli
