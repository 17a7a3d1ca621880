#include "core/check/level_diff.h"
#include "core/formats/level_file.h"
#include "core/formats/merge/file_merge.h"
#include "core/level/edits/new_level.h"
#include "core/level/edits/resize.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <random>

namespace navkiln::bench {
namespace {

void addNumberedMarkers(Level& level, const std::string& stem, MarkerKind kind, std::int64_t count) {
    for (int number = 0; number < count; ++number) {
        level.markers.push_back({stem + std::to_string(number), {number % 500, number / 500}, kind});
    }
}

/// As many markers as checks that refer to them.
Level levelOfReferences(const std::string& stem, std::int64_t count) {
    Level level = newLevel(Topology::Square8, 512, 512);
    addNumberedMarkers(level, stem, MarkerKind::Point, count);
    for (const Marker& marker : level.markers) {
        level.checks.push_back({"check-" + std::to_string(level.checks.size()), {}, marker.name, stem + "0"});
    }
    return level;
}

/// Each side adds a marker. With the second argument, theirs renames all the others too.
void mergeManyMarkers(benchmark::State& state) {
    const QTemporaryDir folder;
    for (const std::string& side : std::array<std::string, 3>{"base", "ours", "theirs"}) {
        Level level = newLevel(Topology::Square8, 512, 512);
        addNumberedMarkers(level, side == "theirs" && state.range(1) != 0 ? "n" : "m", MarkerKind::Point,
                           state.range(0));
        level.markers.push_back({side, {static_cast<int>(side[0]), 500}});
        const QString path = folder.filePath(QString::fromStdString(side));
        writeFile(path, levelText(level, nullptr, path, nullptr).text);
    }
    for ([[maybe_unused]] auto turn : state) {
        if (!mergeLevelFiles(folder.filePath("base"), folder.filePath("ours"), folder.filePath("theirs"))
                 .conflicts.empty()) {
            state.SkipWithError("there is a conflict");
        }
    }
}

void diffManySpawnsAndGoals(benchmark::State& state) {
    Level before = newLevel(Topology::Square8, 512, 512);
    addNumberedMarkers(before, "spawn", MarkerKind::Spawn, state.range(0));
    addNumberedMarkers(before, "goal", MarkerKind::Goal, state.range(0));
    Level after = before;
    after.cells.set({9, 99}, 2);
    for ([[maybe_unused]] auto turn : state) {
        if (diffLevels(before, after).repainted.size() != 1) {
            state.SkipWithError("the difference is wrong");
        }
    }
}

/// Reads a level, and saves it with every marker renamed.
void readAndSaveManyReferences(benchmark::State& state) {
    const std::string text = levelText(levelOfReferences("m", state.range(0)), nullptr, "a.yaml", nullptr).text;
    const Level renamed = levelOfReferences("n", state.range(0));
    for ([[maybe_unused]] auto turn : state) {
        const LevelFile file = parseLevelFile(text, "a.yaml");
        benchmark::DoNotOptimize(levelText(renamed, nullptr, file.path, &file));
    }
}

void findShiftOfResize(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    Level before = newLevel(Topology::Square8, side, side);
    std::mt19937 random(1);
    forEachCell(before.grid.bounds(), [&](Cell cell) { before.cells.set(cell, random() % 4 == 0 ? 5 : 0); });
    Level after = before;
    resizeLevel(after, {.width = side + 50, .height = side - 9, .shift = Cell{37, -20}});
    for ([[maybe_unused]] auto turn : state) {
        if (const Shift shift = findShift(before, after); !shift.isCertain || shift.by != Cell{37, -20}) {
            state.SkipWithError("the shift is wrong");
        }
    }
}

BENCHMARK(mergeManyMarkers)->ArgsProduct({{3000, 30000}, {0, 1}})->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(diffManySpawnsAndGoals)->Arg(200)->Arg(2000)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(readAndSaveManyReferences)->Arg(3000)->Arg(30000)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(findShiftOfResize)->Arg(1024)->Arg(4096)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace navkiln::bench
