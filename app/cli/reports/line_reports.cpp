#include "app/cli/output/table.h"
#include "app/cli/reports/report.h"

#include <iostream>

// The formats that give each finding a line.

namespace navkiln::cli {
namespace {

void printAnnotation(Severity severity, const QString& path, int line, const std::string& title,
                     const std::string& message) {
    const auto data = [](const std::string& text) { return printable(text).replace('%', "%25"); };
    const auto property = [&](const std::string& text) {
        return data(text).replace(':', "%3A").replace(',', "%2C").toStdString();
    };
    std::cout << "::" << (severity == Severity::Note ? "notice" : nameOf(severity))
              << " file=" << property(path.toStdString()) << ",line=" << std::max(line, 1)
              << ",title=" << property(title) << "::" << data(message).toStdString() << '\n';
}

} // namespace

void printTextReport(const Report& report) {
    for (const CheckedLevel& level : report.levels) {
        for (const auto& [finding, line] : level.findings) {
            std::cout << level.path.toStdString() << ':' << line << ": " << nameOf(finding.severity) << ": "
                      << printable(finding.message).toStdString() << " [" << finding.rule << "]\n";
            for (const Fix& fix : finding.fixes) {
                std::cout << (&fix == finding.fixes.data() ? "  fix: " : "   or: ")
                          << printable(fix.label).toStdString() << '\n';
            }
        }
    }
    std::cout << report.summary() << '\n';
}

void printCsvReport(const Report& report) {
    printCsvRow({"file", "line", "severity", "rule", "entry", "x", "y", "message"});
    for (const CheckedLevel& level : report.levels) {
        const std::string path = level.path.toStdString();
        if (level.error) {
            printCsvRow(
                {path, std::to_string(level.error->line), "error", "unreadable", "", "", "", level.error->cause});
        }
        for (const auto& [finding, line] : level.findings) {
            const auto coordinate = [&cells = finding.cells](int Cell::* axis) {
                return cells.empty() ? "" : std::to_string(cells.front().*axis);
            };
            printCsvRow({path, std::to_string(line), nameOf(finding.severity), finding.rule,
                         finding.entry ? finding.entry->name : "", coordinate(&Cell::x), coordinate(&Cell::y),
                         finding.message});
        }
    }
}

void printGithubReport(const Report& report) {
    for (const CheckedLevel& level : report.levels) {
        if (level.error) {
            printAnnotation(Severity::Error, level.path, level.error->line, "unreadable", level.error->cause);
        }
        for (const auto& [finding, line] : level.findings) {
            printAnnotation(report.fails(finding) ? Severity::Error : finding.severity, level.path, line, finding.rule,
                            finding.message +
                                (finding.fixes.empty() ? "" : " Fix: " + finding.fixes.front().label + "."));
        }
    }
    std::cout << report.summary() << '\n';
}

} // namespace navkiln::cli
