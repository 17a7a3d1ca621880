#include "app/editor/document/live_answers.h"
#include "app/editor/window/main_window.h"
#include "core/level/new_level.h"
#include "tests/bench/landscape.h"

#include <QApplication>
#include <QDockWidget>
#include <QFile>
#include <QMouseEvent>

#include <benchmark/benchmark.h>

#include <chrono>

namespace navkiln::bench {
namespace {

/// The generated landscape in the built-in art, with a layer of decorations, a field and a route across it.
Level landscapeLevel(Topology topology, int side) {
    const Ground ground = makeLandscape(topology, side);
    Level level = newLevel(topology, side, side);
    std::vector<std::uint8_t> terrainOf;
    for (const char* name : {"grass", "forest", "mud", "rock", "road"}) {
        terrainOf.push_back(static_cast<std::uint8_t>(indexOfNamed(level.terrains, name)));
    }
    forEachCell(level.grid, [&](Cell cell, std::size_t offset) {
        level.cells.set(cell, terrainOf[ground.terrain[offset]]);
        if (ground.terrain[offset] == 0 && offset * 2654435761U % 101 < 5) {
            level.tileLayers[0].tiles.set(cell, Tile(0, static_cast<int>(offset % 13)));
        }
    });
    const std::vector<Cell> ends = roadCells(ground, 2);
    level.markers = {{.name = "start", .at = ends[0], .kind = MarkerKind::Spawn},
                     {.name = "exit", .at = ends[1], .kind = MarkerKind::Goal}};
    level.fields = {{.name = "to-exit", .goals = {"exit"}}};
    level.routes = {{.name = "trip", .via = {"start", "exit"}}};
    return level;
}

/// The real window at 1920×1080.
struct BenchedEditor {
    explicit BenchedEditor(Level level) : tab(window.workspace().add({.level = std::move(level)})) {
        window.resize(1920, 1080);
        window.show();
        tab.open().choose(&Choices::terrain, "road");
        settle();
    }

    void settle() const {
        while (!tab.open().answers().isSettled()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
    }

    void mouse(QEvent::Type type, QPointF position, Qt::MouseButton button) const {
        QMouseEvent event(type, position, position, type == QEvent::MouseMove ? Qt::NoButton : button, button, {});
        QCoreApplication::sendEvent(&tab.view(), &event);
    }

    MainWindow window;
    LevelTab& tab;
};

template <typename Work>
double millisecondsOf(Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

void reportTimes(benchmark::State& state, const std::string& name, std::vector<double> times) {
    std::ranges::sort(times);
    state.counters[name + "_median"] = times[times.size() / 2];
    state.counters[name + "_p95"] = times[times.size() * 95 / 100];
}

/// Linux only; elsewhere 0.
double peakMebibytes() {
    QFile status("/proc/self/status");
    return status.open(QFile::ReadOnly)
               ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024
               : 0;
}

/// Milliseconds from an input event to the end of the repaint, with the docks closed so that the canvas is at its
/// largest. Each figure is that of the slowest zoom.
void editorFrames(benchmark::State& state, Topology topology, const char* overlay) {
    constexpr int framesAtEachZoom = 30;
    BenchedEditor editor(landscapeLevel(topology, 4096));
    for (QDockWidget* dock : editor.window.findChildren<QDockWidget*>()) {
        dock->hide();
    }
    editor.tab.open().choose([&](Choices& choices) { choices.overlay.kind = overlay; });
    editor.settle();
    MapView& view = editor.tab.view();
    const QPointF middle = view.rect().center();
    const auto measure = [&](const std::string& name, double zoom, const std::function<void(int)>& input) {
        std::vector<double> times;
        times.reserve(framesAtEachZoom);
        for (int frame = 0; frame < framesAtEachZoom; ++frame) {
            times.push_back(millisecondsOf([&] {
                input(frame);
                QCoreApplication::processEvents();
            }));
        }
        std::ranges::sort(times);
        if (times[times.size() / 2] > state.counters[name + "_median"]) {
            reportTimes(state, name, times);
            state.counters[name + "_zoom"] = zoom;
        }
    };
    for ([[maybe_unused]] auto turn : state) {
        for (const double zoom : {0.25, 0.5, 1.0, 2.0, 3.0, 6.0, 12.0, 16.0, 32.0, 128.0}) {
            const auto zoomTo = [&](double wanted) { view.setViewport(view.viewport().zoomedTo(wanted, middle)); };
            zoomTo(zoom);
            view.centreOn(centreOf(topology, {2048, 2048}));
            measure("zoom", zoom, [&](int frame) { zoomTo(frame % 2 == 0 ? zoom * (zoom < 100 ? 1.2 : 0.8) : zoom); });
            for (const auto& [name, button] :
                 {std::pair("pan", Qt::MiddleButton), std::pair("paint", Qt::LeftButton)}) {
                editor.mouse(QEvent::MouseButtonPress, middle, button);
                measure(name, zoom, [&, held = button](int frame) {
                    editor.mouse(QEvent::MouseMove, middle + QPointF(frame * 7, frame * 3), held);
                });
                editor.mouse(QEvent::MouseButtonRelease, middle, button);
            }
            editor.settle();
        }
    }
    state.counters["peak_MiB"] = peakMebibytes();
}

/// Milliseconds from the dab of road that makes the heuristic overestimate until the problem is on screen.
void problemLatency(benchmark::State& state) {
    Level level = landscapeLevel(Topology::Square8, 256);
    const int road = indexOfNamed(level.terrains, "road");
    level.cells.transform([road](std::uint8_t terrain) { return terrain == road ? std::uint8_t{0} : terrain; });
    level.search.scale = 1;
    const Cell place = level.markers[0].at;
    BenchedEditor editor(std::move(level));
    editor.tab.open().choose([](Choices& choices) { choices.overlay.kind = "heat"; });
    const auto isShown = [&] {
        const std::vector<Finding>& findings = *editor.tab.open().answers().findings();
        return std::ranges::count(findings, "heuristic-inadmissible", &Finding::rule) > 0;
    };
    std::vector<double> times;
    for ([[maybe_unused]] auto turn : state) {
        editor.settle();
        times.push_back(millisecondsOf([&] {
            editor.mouse(QEvent::MouseButtonPress, editor.tab.view().viewport().centre(place), Qt::LeftButton);
            editor.mouse(QEvent::MouseButtonRelease, editor.tab.view().viewport().centre(place), Qt::LeftButton);
            while (!isShown() && !editor.tab.open().answers().isSettled()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QCoreApplication::processEvents();
        }));
        if (!isShown()) {
            state.SkipWithError("the problem did not appear");
            return;
        }
        editor.tab.document().undo();
    }
    reportTimes(state, "shown", times);
}

BENCHMARK_CAPTURE(editorFrames, square_heat, Topology::Square8, "heat")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(editorFrames, square_arrows, Topology::Square8, "arrows")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(editorFrames, hex_heat, Topology::HexOddR, "heat")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(editorFrames, hex_arrows, Topology::HexOddQ, "arrows")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(problemLatency)->Iterations(40)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace navkiln::bench
