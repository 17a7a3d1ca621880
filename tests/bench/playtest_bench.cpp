#include "app/editor/playtest/answer_page.h"
#include "app/editor/playtest/crowd_page.h"
#include "app/editor/playtest/walk_page.h"
#include "core/level/agent_grid.h"
#include "core/search/analyses/nearest.h"
#include "tests/bench/benched_editor.h"

#include <QDockWidget>
#include <QTabWidget>

namespace navkiln::bench {
namespace {

/// Milliseconds from asking for one step until it is on screen, in the real window with the whole 256² map in view.
/// The units march for ten seconds first, so that they are jostling on the roads.
void crowdFrames(benchmark::State& state, Avoidance avoidance, int units) {
    BenchedEditor editor(landscapeLevel(Topology::Square8, 256));
    auto* page = editor.window.findChild<CrowdPage*>();
    editor.tab.open().choose(&Choices::playtesting, true);
    editor.tab.findChild<QTabWidget*>()->setCurrentWidget(page);
    CrowdPlayer& player = page->player();
    player.restart(editor.tab.open().level(), nullptr, {.units = units, .avoidance = avoidance});
    const auto step = [&] {
        player.advance(crowdStep);
        while (player.isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
    };
    while (player.frame().seconds < 10) {
        step();
    }
    std::vector<double> times;
    for ([[maybe_unused]] auto turn : state) {
        times.push_back(millisecondsOf(step));
    }
    reportTimes(state, "frame", times);
    state.counters["units"] = static_cast<double>(player.frame().units.size());
}

/// Milliseconds for a frame of both views of the search lab, while it replays over a million expansions in ten seconds.
void replayFrames(benchmark::State& state) {
    Level level = landscapeLevel(Topology::Square8, 1280);
    level.markers[0].at = *nearestStandable(agentGrid(level), {20, 20});
    level.markers[1].at = *nearestStandable(agentGrid(level), {1260, 1260});
    BenchedEditor editor(std::move(level));
    editor.tab.open().choose(&Choices::playtesting, true);
    auto* scrubber = editor.tab.findChild<QSlider*>("scrubber");
    while (scrubber->maximum() == 0) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    std::vector<double> times;
    for ([[maybe_unused]] auto turn : state) {
        times.push_back(millisecondsOf([&] {
            scrubber->setValue(static_cast<int>(times.size()) * (scrubber->maximum() / 600));
            QCoreApplication::processEvents();
        }));
    }
    reportTimes(state, "frame", times);
    state.counters["expansions"] = scrubber->maximum();
}

/// Milliseconds from a dab of mud on the cheapest way until a page shows its new answer. The 256² map has four spawns
/// and two goals.
void answerLatency(benchmark::State& state, const char* name, int question) {
    Level level = landscapeLevel(Topology::Square8, 256);
    const std::vector<Cell> ends = roadCells(makeLandscape(Topology::Square8, 256), 6);
    for (std::size_t index = 2; index < ends.size(); ++index) {
        level.markers.push_back(
            {"end-" + std::to_string(index), ends[index], index == 2 ? MarkerKind::Goal : MarkerKind::Spawn});
    }
    const std::vector<Cell> way = SearchContext(level).cheapestPath({level, {}}, ends[0], ends[1])->cells;
    const auto mud = static_cast<std::uint8_t>(indexOfNamed(level.terrains, "mud"));
    BenchedEditor editor(std::move(level));
    emit editor.tab.open().pageRequested(name);
    auto* page = editor.tab.findChild<QWidget*>(name);
    page->findChild<QComboBox*>()->setCurrentIndex(question);
    const auto wait = [page] {
        const auto* walk = qobject_cast<WalkPage*>(page);
        QCoreApplication::processEvents();
        while (walk != nullptr ? walk->player().isBusy() : qobject_cast<AnswerPage*>(page)->isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
    };
    wait();
    std::vector<double> times;
    for ([[maybe_unused]] auto turn : state) {
        times.push_back(millisecondsOf([&] {
            editor.tab.document().edit(
                "Paint", [&](Level& edited) { edited.cells.set(way[1 + times.size() * 7 % (way.size() - 2)], mud); });
            wait();
        }));
        editor.settle();
    }
    reportTimes(state, "answer", times);
}

BENCHMARK_CAPTURE(crowdFrames, separation, Avoidance::Separation, 10'000)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(crowdFrames, orca, Avoidance::Orca, 2000)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(answerLatency, territory, "balance", 0)->Iterations(60)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(answerLatency, build, "balance", 1)->Iterations(60)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(answerLatency, changes, "changes", 0)->Iterations(60)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(answerLatency, walk, "walk", 0)->Iterations(60)->Unit(benchmark::kMillisecond);
BENCHMARK(replayFrames)->Iterations(600)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace navkiln::bench
