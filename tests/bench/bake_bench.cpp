#include "core/formats/files.h"
#include "core/formats/level_file.h"
#include "tests/bench/benched_editor.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

namespace navkiln::bench {
namespace {

/// The real program, from start to exit, on some levels with some fields each. The time is for one thread.
void bakeProcess(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("0.yaml");
    Level level = landscapeLevel(Topology::Square8, static_cast<int>(state.range(0)));
    for (int number = 1; number < state.range(2); ++number) {
        level.fields.push_back(
            {.name = "field-" + std::to_string(number), .goals = {number % 2 == 0 ? "start" : "exit"}});
    }
    const std::string unbaked = levelText(level, nullptr, path, nullptr).text;
    const auto secondsWith = [&](const char* jobs) {
        QElapsedTimer timer;
        timer.start();
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/navkiln", {"bake", folder.path(), "--jobs", jobs});
        if (!program.waitForFinished(-1) || program.exitCode() != 0) {
            state.SkipWithError("the bake failed");
        }
        return static_cast<double>(timer.nsecsElapsed()) / 1e9;
    };
    while (state.KeepRunning()) {
        std::array fastest{blockedCost, blockedCost};
        for (int run = 0; run < 10; ++run) {
            for (int copy = 0; copy < state.range(1); ++copy) {
                writeFile(folder.filePath(QString::number(copy) + ".yaml"), unbaked);
            }
            fastest[run % 2] = std::min(fastest[run % 2], secondsWith(run % 2 == 0 ? "1" : "2"));
        }
        state.SetIterationTime(fastest[0]);
        state.counters["two_threads"] = fastest[1] / fastest[0];
        state.counters["unchanged"] = secondsWith("1") / fastest[0];
        state.counters["bits_a_cell"] = 8.0 * static_cast<double>(readLevelFile(path).bake->fields.at(0).data.size()) /
                                        static_cast<double>(level.grid.cellCount());
    }
}

BENCHMARK(bakeProcess)
    ->ArgNames({"side", "levels", "fields"})
    ->Args({1024, 1, 16})
    ->Args({2048, 1, 8})
    ->Args({1024, 16, 1})
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace navkiln::bench
