#pragma once

#include "core/check/world/check_world.h"
#include "core/formats/files.h"

namespace navkiln::cli {

/// One level's part of a check, or that of a world's own file.
struct CheckedLevel {
    QString path;
    std::optional<FileError> error; ///< Why it could not be checked.
    std::vector<WorldFinding> findings;
    std::vector<std::string> checks; ///< The names of its own.
    /// Whose levels the findings refer to. A level on its own is a world of one, which is kept only for pictures.
    std::shared_ptr<const World> world;
    std::string name; ///< In a world, or in an LDtk project.
    bool isLevel = true;
    Cell origin; ///< An infinite map's own coordinates of [0, 0].
    double seconds = 0;
};

struct CheckedWorld {
    std::shared_ptr<const World> world;
    std::vector<WorldFinding> findings;
};

struct Report {
    std::vector<CheckedLevel> levels;
    bool strict = false;
    std::vector<CheckedWorld> worlds;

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
