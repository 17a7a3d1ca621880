#include "app/editor/playtest/crowd_page.h"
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

BENCHMARK_CAPTURE(crowdFrames, separation, Avoidance::Separation, 10'000)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(crowdFrames, orca, Avoidance::Orca, 2000)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(replayFrames)->Iterations(600)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace navkiln::bench
