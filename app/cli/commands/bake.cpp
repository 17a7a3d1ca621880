#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/output/terminal.h"
#include "core/bake/wording.h"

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

BakeResult bakeWithProgress(const LevelFile& file, int jobs) {
    ProgressLine progress(QFileInfo(file.path).fileName().toStdString());
    return bakeLevel(file.level, {.jobs = jobs, .stop = StopToken(interrupted), .progress = [&](int done, int total) {
                                      progress.show(done, total);
                                  }});
}

BakeOutcome bakeFile(const LevelFile& file, int jobs) {
    try {
        BakeResult result = bakeWithProgress(file, jobs);
        const bool changed = !file.bake || result.bake != *file.bake;
        if (changed) {
            if (readFile(file.path) != file.text) {
                throw FileError(file.path, 0, "the file was edited during the bake, and is left as it is now");
            }
            writeFile(file.path, textWithBake(file, result.bake));
        }
        return {changed, std::move(result.fieldSeconds)};
    } catch (const BakeFailure& failure) {
        return {.refusal = locationOf(file, failure.entry) + ": " + failure.what()};
    }
}

BakeOutcome outcomeFor(const LevelFile& file, const Arguments& arguments, int jobs) {
    if (!arguments.has("--force") && bakeState(file.level, file.bake.get()) == BakeState::Fresh) {
        BakeOutcome outcome;
        for (const Field& field : file.level.fields) {
            outcome.fieldSeconds[field.name] = 0;
        }
        return outcome;
    }
    return arguments.has("--verify") ? BakeOutcome{.refusal = unusableBakeText(file)} : bakeFile(file, jobs);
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

void printOutcome(const LevelFile& file, const BakeOutcome& outcome) {
    std::cout << file.path.toStdString() << ": ";
    if (outcome.changed) {
        std::cout << "baked " << counted(file.level.fields.size(), "field") << " and "
                  << counted(file.level.routes.size(), "route") << '\n';
    } else {
        std::cout << "the bake is fresh\n";
    }
    std::vector<TableRow> rows;
    for (const auto& [name, seconds] : outcome.fieldSeconds) {
        if (seconds > 0) {
            rows.push_back({name, durationText(seconds)});
        }
    }
    printTable("lr", rows);
}

Exit runBake(const Arguments& arguments) {
    if (arguments.has("--verify") && arguments.has("--force")) {
        throw UsageError("--verify bakes nothing, so it cannot go with --force");
    }
    const int jobs = jobsOf(arguments);
    const auto bakeOne = [&](const LevelFile& file, JsonWriter* json) {
        StopToken(interrupted).throwIfRequested();
        const BakeOutcome outcome = outcomeFor(file, arguments, jobs);
        if (json) {
            writeOutcome(*json, outcome);
        } else if (outcome.refusal.empty()) {
            printOutcome(file, outcome);
        }
        if (!outcome.refusal.empty()) {
            std::cerr << outcome.refusal << '\n';
        }
        return outcome.refusal.empty() ? Exit::Fine : Exit::No;
    };

    std::signal(SIGINT, [](int) { interrupted = true; });
    try {
        return forEachLevel(arguments, bakeOne, [](JsonWriter& json) { writeOutcome(json, {}); });
    } catch (const Stopped&) {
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
