#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/terminal.h"
#include "app/cli/reports/report.h"
#include "core/check/check_level.h"
#include "core/check/policy.h"
#include "core/formats/images/sheet_facts.h"
#include "core/formats/import/import.h"
#include "core/level/entries.h"
#include "core/parallel/parallel.h"
#include "core/text/wording.h"

#include <QElapsedTimer>

#include <iostream>

namespace navkiln::cli {
namespace {

class Checker {
public:
    Checker(const Arguments& arguments, bool keepsLevels) : arguments_(arguments), keepsLevels_(keepsLevels) {}

    Report run() {
        std::vector<std::pair<QString, std::string>> alone; // With the level of an LDtk project.
        const QStringList paths = levelPaths(arguments_.list("LEVELS"));
        for (const QString& path : paths) {
            if (kindOfFile(path) == FileKind::World) {
                checkWorld(path);
            }
        }
        for (const QString& path : paths) {
            // A level that is found in a folder is checked as part of its world.
            const bool isNamed = std::ranges::count(arguments_.list("LEVELS"), path.toStdString()) > 0;
            if (kindOfFile(path) != FileKind::World &&
                (isNamed || !inWorlds_.contains(QFileInfo(path).canonicalFilePath()))) {
                std::ranges::for_each(levelsIn(path),
                                      [&](const std::string& level) { alone.emplace_back(path, level); });
            }
        }
        const std::size_t first = report_.levels.size();
        report_.levels.resize(first + alone.size());
        ProgressLine progress("levels");
        progress.show(0, static_cast<int>(alone.size()));
        parallelFor(alone.size(), threadsFor(arguments_), [&](std::size_t index) {
            report_.levels[first + index] = checkAlone(alone[index].first, alone[index].second);
            progress.countOneOf(static_cast<int>(alone.size()));
        });
        return std::move(report_);
    }

private:
    std::vector<std::string> levelsIn(const QString& path) const try {
        const bool hasChoice = kindOfFile(path) == FileKind::Map && !arguments_.has("--level");
        const std::vector<std::string> levels = hasChoice ? levelsInSource(path) : std::vector<std::string>();
        return levels.empty() ? std::vector{arguments_.text("--level")} : levels;
    } catch (const FileError&) {
        return {""}; // Reading it fails again, and is reported then.
    }

    bool isIgnored(const Finding& finding) const {
        return std::ranges::count(arguments_.list("--ignore"), finding.rule) > 0;
    }

    CheckInput levelInput() const {
        return {.sheetFacts = sheetFacts, .sourceHash = sourceHash, .showPasses = arguments_.has("--passes")};
    }

    std::pair<LevelFile, std::vector<Finding>> checkMap(const QString& path, const std::string& level,
                                                        Cell& origin) const {
        MapInPlace map = readMapInPlace(path, mapping_, {level, {}, sources_});
        origin = map.origin;
        std::vector<Finding> findings =
            checkLevel(map.file.level, {.bakeState = BakeState::Fresh, .showPasses = arguments_.has("--passes")});
        for (const std::vector<std::string>& notes : {map.decisions.cautions, tallySentences(map.decisions)}) {
            std::ranges::for_each(
                notes, [&](const std::string& note) { findings.push_back({"map-reading", Severity::Note, note}); });
        }
        return {std::move(map.file), std::move(findings)};
    }

    std::pair<LevelFile, std::vector<Finding>> checkOwn(const QString& path) const {
        LevelFile file = readListedLevel(path);
        CheckInput input = levelInput();
        input.bakeState = bakeState(file.level, file.bake.get());
        std::vector<Finding> findings = checkLevel(file.level, input);
        return {std::move(file), std::move(findings)};
    }

    CheckedLevel checkAlone(const QString& path, const std::string& level) const {
        QElapsedTimer timer;
        timer.start();
        const bool isMap = kindOfFile(path) == FileKind::Map;
        CheckedLevel checked{.path = path, .name = isMap ? level : ""};
        try {
            auto [file, findings] = isMap ? checkMap(path, level, checked.origin) : checkOwn(path);
            checked.path = file.path;
            for (Finding& finding : findings) {
                if (const int line = file.lines.of(finding.entry, finding.cells); !isIgnored(finding)) {
                    checked.findings.push_back({std::move(finding), 0, {.line = line}});
                }
            }
            checked.checks = entryNames(file.level, Section::Checks);
            if (keepsLevels_ && !checked.findings.empty()) {
                checked.world = std::make_shared<const World>(
                    World{.levels = {{.level = std::make_shared<const Level>(file.level)}}});
            }
        } catch (const FileError& error) {
            checked.error = error;
        } catch (const std::bad_alloc&) {
            checked.error = FileError(path, 0, "there is not enough memory to check it; try --jobs 1");
        }
        checked.seconds = static_cast<double>(timer.elapsed()) / 1000;
        return checked;
    }

    void checkWorld(const QString& path) try {
        WorldReading reading = WorldReader().read(readFile(path), path, {threadsFor(arguments_)});
        for (const WorldLevel& member : reading.world.levels) {
            inWorlds_.insert(QFileInfo(QString::fromStdString(member.file)).canonicalFilePath());
        }
        // Without one of its levels, much that is sound would look broken.
        for (const FileError& error : reading.errors) {
            inWorlds_.insert(QFileInfo(error.file).canonicalFilePath());
            report_.levels.push_back({error.file, error});
        }
        if (reading.errors.empty()) {
            const auto world = std::make_shared<const World>(std::move(reading.world));
            std::vector<WorldFinding> findings = WorldChecker().check(*world, {{threadsFor(arguments_)}, levelInput()});
            std::erase_if(findings, [this](const WorldFinding& found) { return isIgnored(found.finding); });
            listByFile(report_.worlds.emplace_back(world, std::move(findings)));
        }
    } catch (const FileError& error) {
        report_.levels.push_back({error.file, error});
    }

    /// The world's own file comes first, then its levels, then the files that it includes.
    void listByFile(const CheckedWorld& checked) {
        const World& world = *checked.world;
        std::vector<CheckedLevel>& all = report_.levels;
        std::map<std::string, std::size_t> otherFiles{{world.file, all.size()}};
        all.push_back({.path = QString::fromStdString(world.file), .world = checked.world, .isLevel = false});
        std::ranges::for_each(world.checks,
                              [&](const WorldCheck& entry) { all.back().checks.push_back(entry.check.name); });
        const std::size_t first = all.size();
        for (const WorldLevel& member : world.levels) {
            all.push_back({.path = QString::fromStdString(member.file),
                           .checks = entryNames(*member.level, Section::Checks),
                           .world = checked.world,
                           .name = member.name,
                           .origin = member.origin});
        }
        for (const WorldFinding& found : checked.findings) {
            const bool isOnLevel = found.level >= 0 && found.place.file == world.levels[found.level].file;
            if (!isOnLevel && otherFiles.try_emplace(found.place.file, all.size()).second) {
                all.push_back(
                    {.path = QString::fromStdString(found.place.file), .world = checked.world, .isLevel = false});
            }
            all[isOnLevel ? first + found.level : otherFiles.at(found.place.file)].findings.push_back(found);
        }
    }

    const Arguments& arguments_;
    bool keepsLevels_;
    Mapping mapping_ = mappingOf(arguments_);
    std::shared_ptr<SourceCache> sources_ = std::make_shared<SourceCache>();
    Report report_{.strict = arguments_.has("--strict")};
    std::set<QString> inWorlds_;
};

Exit runCheck(const Arguments& arguments) {
    const ReportFormat& format = *findNamed(reportFormats, arguments.format());
    for (const std::string& rule : arguments.list("--ignore")) {
        if (!isRule(rule)) {
            throw UsageError("--ignore: there is no rule named " + inQuotes(rule));
        }
    }
    if (std::ranges::none_of(arguments.list("LEVELS"), [](const std::string& path) {
            return kindOfFile(QString::fromStdString(path)) == FileKind::Map;
        })) {
        requireNoMapOptions(arguments);
    }
    const Report report = Checker(arguments, format.hasPictures).run();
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
            .summary = "Find problems in levels, maps and worlds; exits 1 on an error",
            .parameters =
                withMapParameters({levelsParameter(),
                                   {"--strict", "", "Exit 1 on a warning too"},
                                   {"--passes", "", "Show how to win each completable check that holds"},
                                   {"--ignore", "RULE", "Leave out this rule's findings", Parameter::Count::Any},
                                   jobsParameter()}),
            .examples = {"village.yaml", "levels/ --strict --format github", "world.yaml --format html > report.html",
                         "town.tmx --mapping rules.yaml"},
            .formats = formats,
            .run = runCheck};
}

} // namespace navkiln::cli
