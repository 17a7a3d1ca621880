#include "app/cli/output/csv.h"

#include "core/base/spelling.h"

#include <QString>

#include <iostream>

namespace navkiln::cli {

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

} // namespace navkiln::cli
