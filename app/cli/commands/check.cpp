#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/terminal.h"
#include "app/cli/reports/report.h"
#include "core/base/wording.h"
#include "core/check/check_level.h"
#include "core/check/policy.h"
#include "core/formats/images/sheet_facts.h"
#include "core/formats/import/import.h"
#include "core/level/entries.h"
#include "core/parallel/parallel.h"

#include <QElapsedTimer>

#include <iostream>

namespace navkiln::cli {
namespace {

CheckedLevel checkFile(const QString& path, const Arguments& arguments, bool keepLevel) {
    QElapsedTimer timer;
    timer.start();
    CheckedLevel checked{path};
    try {
        const LevelFile file = readListedLevel(path);
        for (Finding& finding : checkLevel(file.level, {.bakeState = bakeState(file.level, file.bake.get()),
                                                        .sheetFacts = sheetFacts,
                                                        .sourceHash = sourceHash,
                                                        .showPasses = arguments.has("--passes")})) {
            if (std::ranges::count(arguments.list("--ignore"), finding.rule) > 0) {
                continue;
            }
            const int line = lineOf(file, finding.entry, finding.cells);
            checked.findings.push_back({std::move(finding), line});
        }
        checked.checks = entryNames(file.level, Section::Checks);
        if (keepLevel && !checked.findings.empty()) {
            checked.level = file.level;
        }
    } catch (const FileError& error) {
        checked.error = error;
    } catch (const std::bad_alloc&) {
        checked.error = FileError(path, 0, "there is not enough memory to check it; try --jobs 1");
    }
    checked.seconds = static_cast<double>(timer.elapsed()) / 1000;
    return checked;
}

Exit runCheck(const Arguments& arguments) {
    const ReportFormat& format = *findNamed(reportFormats, arguments.format());
    const int jobs = jobsOf(arguments);
    for (const std::string& rule : arguments.list("--ignore")) {
        if (!isRule(rule)) {
            throw UsageError("--ignore: there is no rule named " + inQuotes(rule));
        }
    }
    const QStringList paths = levelPaths(arguments.list("LEVELS"));
    Report report{std::vector<CheckedLevel>(paths.size()), arguments.has("--strict")};
    {
        ProgressLine progress("levels");
        progress.show(0, static_cast<int>(paths.size()));
        parallelFor(report.levels.size(), jobs > 0 ? jobs : coreCount(), [&](std::size_t index) {
            report.levels[index] = checkFile(paths[static_cast<qsizetype>(index)], arguments, format.hasPictures);
            progress.countOneOf(static_cast<int>(paths.size()));
        });
    }
    Exit status = Exit::Fine;
    for (const CheckedLevel& level : report.levels) {
        status = std::max(status, level.error ? Exit::CouldNotRun : report.fails(level) ? Exit::No : Exit::Fine);
        if (level.error) {
            std::cerr << level.error->what() << '\n';
        }
    }
    format.print(report);
    return status;
}

} // namespace

Command checkCommand() {
    std::vector<std::string> formats(reportFormats.size());
    std::ranges::transform(reportFormats, formats.begin(), &ReportFormat::name);
    return {.name = "check",
            .summary = "Find problems in levels; exits 1 on an error",
            .parameters = {levelsParameter(),
                           {"--strict", "", "Exit 1 on a warning too"},
                           {"--passes", "", "Show how to win each completable check that holds"},
                           {"--ignore", "RULE", "Leave out this rule's findings", Parameter::Count::Any},
                           jobsParameter()},
            .examples = {"village.yaml", "levels/ --strict --format github", "levels/ --format html > report.html"},
            .formats = formats,
            .run = runCheck};
}

} // namespace navkiln::cli
