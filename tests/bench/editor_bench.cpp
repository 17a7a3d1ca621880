#include "tests/bench/benched_editor.h"

#include <QDockWidget>
#include <QFile>

namespace navkiln::bench {
namespace {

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
    level.cells.transform(
        [road](std::uint8_t terrain) { return std::cmp_equal(terrain, road) ? std::uint8_t{0} : terrain; });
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
