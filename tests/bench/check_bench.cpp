#include "core/check/check_level.h"
#include "core/formats/files.h"
#include "core/formats/level_file.h"
#include "tests/bench/benched_editor.h"

#include <QProcess>
#include <QTemporaryDir>

namespace navkiln::bench {
namespace {

/// The real program on 200 baked levels of 256², each with a field, a route and two checks.
void checkManyLevels(benchmark::State& state) {
    const QTemporaryDir folder;
    Level level = landscapeLevel(Topology::Square8, 256);
    level.checks = {{.name = "near", .from = "start", .to = "exit", .maxCost = 1000},
                    {.name = "game", .expect = Expectation::Completable, .from = "start", .to = "exit"}};
    const Bake bake = bakeLevel(level).bake;
    const std::string text = levelText(level, &bake, folder.filePath("level.yaml"), nullptr).text;
    for (int number = 0; number < 200; ++number) {
        writeFile(folder.filePath(QString::number(number) + ".yaml"), text);
    }
    for ([[maybe_unused]] auto turn : state) {
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/navkiln", {"check", folder.path()});
        if (!program.waitForFinished(-1) || program.exitCode() != 0) {
            state.SkipWithError("the check failed");
        }
    }
}

/// A hall of 512² with twelve locked side rooms that can be opened in any order, each using up a key. The goal is in
/// the last; with a key too few, the game can be lost.
void completableHall(benchmark::State& state, int keys, const char* verdict) {
    Level level = newLevel(Topology::Square8, 512, 512);
    const auto wall = static_cast<std::uint8_t>(indexOfNamed(level.terrains, "wall"));
    forEachCell(level.grid, [&](Cell cell, std::size_t) {
        level.cells.set(cell, (cell.y == 100 && cell.x % 43 != 20) || (cell.y < 100 && cell.x % 43 == 42) ? wall : 0);
    });
    level.markers = {{.name = "start", .at = {256, 500}}, {.name = "exit", .at = {500, 10}}};
    for (int room = 0; room < 12; ++room) {
        level.doors.push_back({"door-" + std::to_string(room), {{43 * room + 20, 100}}, "iron", true});
        if (room < keys) {
            level.markers.push_back(
                {"key-" + std::to_string(room), {40 * room + 9, 150 + room * 97 % 300}, MarkerKind::Key, "iron"});
        }
    }
    level.checks = {{.name = "game", .expect = Expectation::Completable, .from = "start", .to = "exit"}};
    for ([[maybe_unused]] auto turn : state) {
        const std::vector<Finding> findings = checkLevel(level);
        if ((findings.empty() ? "" : findings.front().rule) != verdict) {
            state.SkipWithError("the verdict is wrong");
        }
    }
}

/// A map of 1024² with a wall down its middle. The spawns are on its left, and each has a check that leads to `to`.
void manyEntries(benchmark::State& state, int spawns, std::optional<Expectation> expect, Cell to) {
    Level level = newLevel(Topology::Square8, 1024, 1024);
    const auto wall = static_cast<std::uint8_t>(indexOfNamed(level.terrains, "wall"));
    forEachCell(CellRect{512, 0, 513, 1024}, [&](Cell cell) { level.cells.set(cell, wall); });
    level.markers = {{.name = "end", .at = to, .kind = expect ? MarkerKind::Point : MarkerKind::Goal}};
    for (int number = 0; number < spawns; ++number) {
        const std::string name = "spawn-" + std::to_string(number);
        level.markers.push_back(
            {.name = name, .at = {number * 37 % 500, number * 101 % 1024}, .kind = MarkerKind::Spawn});
        if (expect) {
            level.checks.push_back({.name = name, .expect = *expect, .from = name, .to = "end"});
        }
    }
    for ([[maybe_unused]] auto turn : state) {
        state.counters["findings"] = static_cast<double>(checkLevel(level).size());
    }
}

BENCHMARK_CAPTURE(manyEntries, failing_checks, 100, Expectation::Reachable, Cell{600, 9})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(manyEntries, completable_checks, 100, Expectation::Completable, Cell{1, 1})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(manyEntries, spawns, 1000, std::nullopt, Cell{600, 9})->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(checkManyLevels)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(completableHall, sound, 12, "")->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(completableHall, softlock_early, 2, "softlock")->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(completableHall, softlock_late, 11, "softlock")->Iterations(3)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace navkiln::bench
