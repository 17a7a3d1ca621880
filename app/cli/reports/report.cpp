#include "app/cli/reports/report.h"

#include "core/text/wording.h"

#include <QRegularExpression>

namespace navkiln::cli {

bool Report::fails(const CheckedLevel& level) const {
    return level.error ||
           std::ranges::any_of(level.findings, [this](const WorldFinding& found) { return fails(found.finding); });
}

std::string Report::summary() const {
    std::map<Severity, std::size_t> tally;
    std::size_t broken = 0;
    std::size_t checked = 0;
    for (const CheckedLevel& level : levels) {
        broken += level.error ? 1 : 0;
        checked += level.isLevel && !level.error ? 1 : 0;
        for (const WorldFinding& found : level.findings) {
            ++tally[found.finding.severity];
        }
    }
    std::vector<std::string> parts;
    parts.reserve(tally.size());
    for (const auto& [severity, count] : tally) {
        parts.push_back(counted(count, nameOf(severity)));
    }
    const std::string failure = broken > 0 ? counted(broken, "file") + " could not be checked." : "";
    const std::string result = "Checked " + counted(checked, broken > 0 ? "other level" : "level") + ": " +
                               (parts.empty() ? "no problems" : listText(parts)) + ".";
    return broken == 0 ? result : checked == 0 ? failure : failure + " " + result;
}

QString printable(const std::string& text) {
    static const QRegularExpression controls(R"([\p{Cc}\p{Zl}\p{Zp}\x{FFFE}\x{FFFF}])");
    return QString::fromStdString(text).replace(controls, " ");
}

} // namespace navkiln::cli
