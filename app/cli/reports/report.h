#pragma once

#include "core/check/finding.h"
#include "core/formats/files.h"

namespace navkiln::cli {

/// One file's part of a check.
struct CheckedLevel {
    struct Located {
        Finding finding;
        int line = 1;
    };

    QString path;
    std::optional<FileError> error; ///< Why it could not be checked.
    std::vector<Located> findings;
    std::vector<std::string> checks; ///< The names of its own.
    std::optional<Level> level;      ///< Kept only for a report with pictures.
    double seconds = 0;
};

struct Report {
    std::vector<CheckedLevel> levels;
    bool strict = false;

    bool fails(const Finding& finding) const {
        return finding.severity == Severity::Error || (strict && finding.severity == Severity::Warning);
    }
    bool fails(const CheckedLevel& level) const;

    /// "Checked 3 levels: 1 error and 2 notes."
    std::string summary() const;
};

/// On one line, with a space in place of each control character, which XML cannot hold and a terminal would obey.
QString printable(const std::string& text);

void printTextReport(const Report& report);
void printJsonReport(const Report& report);
void printCsvReport(const Report& report);
void printJunitReport(const Report& report);
void printGithubReport(const Report& report);
void printHtmlReport(const Report& report);

struct ReportFormat {
    const char* name;
    void (*print)(const Report&);
    bool hasPictures = false;
};

inline constexpr std::array reportFormats{
    ReportFormat{"text", printTextReport},     ReportFormat{"json", printJsonReport},
    ReportFormat{"csv", printCsvReport},       ReportFormat{"junit", printJunitReport},
    ReportFormat{"github", printGithubReport}, ReportFormat{"html", printHtmlReport, true},
};

} // namespace navkiln::cli
