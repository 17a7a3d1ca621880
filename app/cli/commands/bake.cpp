#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/output/terminal.h"
#include "core/level/edits/new_entry.h"
#include "core/text/wording.h"

#include <QFileInfo>

#include <csignal>
#include <iostream>

namespace navkiln::cli {
namespace {

/// Raised by Ctrl+C, which then ends a bake between writes instead of in the middle of one.
std::atomic<bool> interrupted = false;

struct BakeOutcome {
    bool changed = false;
    std::map<std::string, double> fieldSeconds;
    std::string refusal; ///< Why the answer is no: a line for standard error.
};

BakeOutcome bakeFile(const LevelFile& file, const BakeOptions& options) {
    try {
        BakeResult result = bakeLevel(file.level, options);
        const bool changed = !file.bake || result.bake != *file.bake;
        if (changed) {
            const std::string baked = textWithBake(file, result.bake);
            // Another bake of the same file may have got there first.
            if (const std::string now = readFile(file.path); now == file.text) {
                writeFile(file.path, baked);
            } else if (now != baked) {
                throw FileError(file.path, 0, "the file was edited during the bake, and is left as it is now");
            }
        }
        return {changed, std::move(result.fieldSeconds)};
    } catch (const BakeFailure& failure) {
        return {.refusal = locationOf(file, failure.entry) + ": " + failure.what()};
    }
}

BakeOutcome outcomeFor(const LevelFile& file, const Arguments& arguments, const BakeOptions& options) {
    if (!arguments.has("--force") && bakeState(file.level, file.bake.get()) == BakeState::Fresh) {
        BakeOutcome outcome;
        for (const Field& field : file.level.fields) {
            outcome.fieldSeconds[field.name] = 0;
        }
        return outcome;
    }
    return arguments.has("--verify") ? BakeOutcome{.refusal = unusableBakeText(file)} : bakeFile(file, options);
}

void writeOutcome(JsonWriter& json, const BakeOutcome& outcome) {
    json.member("changed", outcome.changed).key("fields").beginObject();
    for (const auto& [name, seconds] : outcome.fieldSeconds) {
        json.key(name).beginObject().member("seconds", seconds).end();
    }
    json.end();
    if (!outcome.refusal.empty()) {
        json.member("error", outcome.refusal);
    }
}

std::string headlineOf(const LevelFile& file, const BakeOutcome& outcome) {
    return file.path.toStdString() + ": " +
           (outcome.changed ? "baked " + counted(file.level.fields.size(), "field") + " and " +
                                  counted(file.level.routes.size(), "route")
                            : "the bake is fresh") +
           (lacksFieldForGoal(file.level) ? "; to bake the way to its goal, add an entry under `fields`" : "");
}

void printSeconds(const BakeOutcome& outcome) {
    std::vector<TableRow> rows;
    for (const auto& [name, seconds] : outcome.fieldSeconds) {
        if (seconds > 0) {
            rows.push_back({name, durationText(seconds)});
        }
    }
    printTable("lr", rows);
}

LevelReport reportOf(const LevelFile& file, const BakeOutcome& outcome) {
    return [headline = headlineOf(file, outcome), outcome](JsonWriter* json) {
        if (json) {
            writeOutcome(*json, outcome);
        } else if (outcome.refusal.empty()) {
            std::cout << headline << '\n';
            printSeconds(outcome);
        }
        if (!outcome.refusal.empty()) {
            std::cerr << outcome.refusal << '\n';
        }
        return outcome.refusal.empty() ? Exit::Fine : Exit::No;
    };
}

Exit runBake(const Arguments& arguments) {
    if (arguments.has("--verify") && arguments.has("--force")) {
        throw UsageError("--verify bakes nothing, so it cannot go with --force");
    }
    const QStringList paths = ownLevelPaths(arguments.list("LEVELS"));
    const int jobs = threadsFor(arguments);
    if (paths.empty() && !arguments.wantsJson()) {
        std::cout << "There is nothing to bake: all the levels are other tools' maps.\n";
    }
    ProgressLine progress(paths.size() == 1 ? QFileInfo(paths[0]).fileName().toStdString() : "levels");
    BakeOptions options{.jobs = jobsOf(arguments), .stop = StopToken(interrupted)};
    if (paths.size() == 1) {
        options.progress = [&](int done, int total) { progress.show(done, total); };
    }
    const auto bakeOne = [&](const LevelFile& file) {
        options.stop.throwIfRequested();
        return reportOf(file, outcomeFor(file, arguments, options));
    };

    std::signal(SIGINT, [](int) { interrupted = true; });
    try {
        return forEachLevel(paths, arguments.wantsJson(),
                            {bakeOne, [](JsonWriter& json) { writeOutcome(json, {}); }, progress, jobs});
    } catch (const Stopped&) {
        progress.erase();
        std::cerr << "navkiln bake: interrupted; unfinished levels are as they were\n";
        return Exit::CouldNotRun;
    }
}

} // namespace

Command bakeCommand() {
    return {.name = "bake",
            .summary = "Store flow fields and routes in the level files",
            .parameters = {levelsParameter(),
                           jobsParameter(),
                           {"--verify", "", "Write nothing, and exit 1 unless every bake is fresh"},
                           {"--force", "", "Search again even where the bake is fresh"}},
            .examples = {"village.yaml", "levels/ --jobs 4", "levels/ --verify"},
            .run = runBake};
}

} // namespace navkiln::cli
