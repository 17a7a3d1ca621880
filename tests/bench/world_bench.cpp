#include "core/formats/level_file.h"
#include "core/formats/world/world_edits.h"
#include "tests/bench/benched_editor.h"

#include <QProcess>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

namespace navkiln::bench {
namespace {

/// Levels of 64², cut from the landscape and joined in rows of 50. Each has a portal to one far away.
QString writeGeneratedWorld(const QTemporaryDir& folder, int count) {
    constexpr int side = 64;
    const Level landscape = landscapeLevel(Topology::Square8, 1024);
    const auto nameOfLevel = [count](int number) { return "level-" + std::to_string(number % count); };
    std::string world = "navkiln_world: 1\nlevels: ['level-*.yaml']\nstart: 'level-0:32,32'\njoined: true\nlayout:\n";
    for (int number = 0; number < count; ++number) {
        Level level = newLevel(Topology::Square8, side, side);
        forEachCell(level.grid.bounds(), [&](Cell cell) {
            const bool isOpen = cell.x == side / 2 || cell.y == side / 2;
            level.cells.set(cell,
                            isOpen ? 0 : landscape.cells.at(cell + Cell{number % 15 * side, number / 15 % 15 * side}));
        });
        level.markers = {{"well", {side / 2, 5}}};
        level.portals = {{"far", {{side / 2, 9}}, {nameOfLevel(number * 7 + 1), std::nullopt, "well"}}};
        const QString path = folder.filePath(QString::fromStdString(nameOfLevel(number) + ".yaml"));
        writeFile(path, levelText(level, nullptr, path, nullptr).text);
        world.append("  ")
            .append(nameOfLevel(number))
            .append(": ")
            .append(cellText({number % 50 * side, number / 50 * side}))
            .append("\n");
    }
    writeFile(folder.filePath("world.yaml"), world);
    return folder.filePath("world.yaml");
}

/// NAVKILN_WORLD names a world to use in place of the generated one.
QString benchedWorld(const QTemporaryDir& folder, int count) {
    return qEnvironmentVariableIsSet("NAVKILN_WORLD") ? qEnvironmentVariable("NAVKILN_WORLD")
                                                      : writeGeneratedWorld(folder, count);
}

/// The real program. Its memory is the most that any child process has had.
void checkWorld(benchmark::State& state, const char* format) {
    const QTemporaryDir folder;
    const QString world = benchedWorld(folder, static_cast<int>(state.range()));
    for ([[maybe_unused]] auto turn : state) {
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/navkiln", {"check", world, "--format", format});
        if (!program.waitForFinished(-1) || program.exitCode() > 1) {
            state.SkipWithError("the world could not be checked");
        }
        state.counters["output_MB"] = static_cast<double>(program.readAllStandardOutput().size()) / 1e6;
    }
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    state.counters["peak_MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

/// From an edit until the world's problems are on screen. The edit paints a cell of the start's level or, if that is
/// read in place, moves the level in the layout.
void worldProblemLatency(benchmark::State& state) {
    const QTemporaryDir folder;
    MainWindow window;
    window.resize(1920, 1080);
    window.show();
    window.files().open(benchedWorld(folder, static_cast<int>(state.range())));
    OpenWorld& world = window.workspace().world()->open();
    OpenLevel& open = *window.files().worlds().openLevel(world.world().start.level);
    const auto settle = [&] {
        while (!open.answers().isSettled() || !window.workspace().world()->view().isSettled()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
    };
    settle();
    std::vector<double> times(20);
    for ([[maybe_unused]] auto turn : state) {
        std::ranges::generate(times, [&, edits = 0]() mutable {
            const int column = ++edits;
            return millisecondsOf([&] {
                if (open.document().isReadOnly()) {
                    world.edit("Place", [&](const std::string& text) {
                        return withLayout(text, open.nameInWorld(), Cell{column, 0});
                    });
                } else {
                    open.document().edit("Paint", [&](Level& level) {
                        level.cells.set({column, level.grid.height / 2}, level.terrains.size() - 1);
                    });
                }
                settle();
            });
        });
    }
    reportTimes(state, "ms", times);
}

BENCHMARK_CAPTURE(checkWorld, text, "text")->Arg(2000)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(checkWorld, html, "html")->Arg(2000)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(worldProblemLatency)->Arg(200)->Arg(2000)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace navkiln::bench

#endif
