#include "app/cli/output/table.h"
#include "app/cli/reports/report.h"

#include <QFileInfo>

#include <iostream>

// The formats that give each finding a line.

namespace navkiln::cli {
namespace {

/// GitHub places an annotation only by a path from the repository's root, wherever the command ran.
QString pathInRepository(const QString& path) {
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (const QString workspace = qEnvironmentVariable("GITHUB_WORKSPACE");
        !workspace.isEmpty() && absolute.startsWith(workspace + '/') && QFileInfo::exists(workspace + "/.git")) {
        return QDir(workspace).relativeFilePath(absolute);
    }
    for (QDir folder = QFileInfo(absolute).dir();;) {
        if (folder.exists(".git")) {
            return folder.relativeFilePath(absolute);
        }
        if (!folder.cdUp() || folder.isRoot()) {
            return path;
        }
    }
}

void printAnnotation(Severity severity, const QString& path, int line, const std::string& title,
                     const std::string& message) {
    const auto data = [](const std::string& text) { return printable(text).replace('%', "%25"); };
    const auto property = [&](const std::string& text) {
        return data(text).replace(':', "%3A").replace(',', "%2C").toStdString();
    };
    std::cout << "::" << (severity == Severity::Note ? "notice" : nameOf(severity))
              << " file=" << property(pathInRepository(path).toStdString()) << ",line=" << std::max(line, 1)
              << ",title=" << property(title) << "::" << data(message).toStdString() << '\n';
}

} // namespace

void printTextReport(const Report& report) {
    for (const CheckedLevel& level : report.levels) {
        for (const WorldFinding& found : level.findings) {
            const Finding& finding = found.finding;
            if (found.isFolded) {
                continue;
            }
            std::cout << level.path.toStdString() << ':' << found.place.line << ": " << nameOf(finding.severity) << ": "
                      << printable(found.foldedMessage()).toStdString() << " [" << finding.rule << "]\n";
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
        for (const WorldFinding& found : level.findings) {
            const Finding& finding = found.finding;
            const auto coordinate = [&cells = finding.cells](int Cell::* axis) {
                return cells.empty() ? "" : std::to_string(cells.front().*axis);
            };
            printCsvRow({path, std::to_string(found.place.line), nameOf(finding.severity), finding.rule,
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
        for (const WorldFinding& found : level.findings) {
            const Finding& finding = found.finding;
            if (found.isFolded) {
                continue;
            }
            printAnnotation(
                report.fails(finding) ? Severity::Error : finding.severity, level.path, found.place.line, finding.rule,
                found.foldedMessage() + (finding.fixes.empty() ? "" : " Fix: " + finding.fixes.front().label + "."));
        }
    }
    std::cout << report.summary() << '\n';
}

} // namespace navkiln::cli
