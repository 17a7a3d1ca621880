#include "app/cli/reports/report.h"

#include "core/base/wording.h"

#include <QRegularExpression>

namespace navkiln::cli {

bool Report::fails(const CheckedLevel& level) const {
    return level.error || std::ranges::any_of(level.findings, [this](const CheckedLevel::Located& found) {
               return fails(found.finding);
           });
}

std::string Report::summary() const {
    std::map<Severity, std::size_t> tally;
    std::size_t broken = 0;
    for (const CheckedLevel& level : levels) {
        broken += level.error ? 1 : 0;
        for (const auto& [finding, line] : level.findings) {
            ++tally[finding.severity];
        }
    }
    std::vector<std::string> parts;
    parts.reserve(tally.size());
    for (const auto& [severity, count] : tally) {
        parts.push_back(counted(count, nameOf(severity)));
    }
    return "Checked " + counted(levels.size() - broken, "level") + ": " +
           (parts.empty() ? "no problems" : listText(parts)) + "." +
           (broken > 0 ? " " + counted(broken, "file") + " could not be checked." : "");
}

QString printable(const std::string& text) {
    static const QRegularExpression controls(R"([\p{Cc}\p{Zl}\p{Zp}\x{FFFE}\x{FFFF}])");
    return QString::fromStdString(text).replace(controls, " ");
}

} // namespace navkiln::cli
