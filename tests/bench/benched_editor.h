#pragma once

#include "app/editor/document/live_answers.h"
#include "app/editor/window/main_window.h"
#include "core/level/edits/new_level.h"
#include "tests/bench/landscape.h"

#include <QApplication>
#include <QDockWidget>
#include <QFile>
#include <QMouseEvent>

#include <benchmark/benchmark.h>

#include <chrono>

namespace navkiln::bench {

/// The generated landscape in the built-in art, with a layer of decorations, a field and a route across it.
inline Level landscapeLevel(Topology topology, int side) {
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

inline void reportTimes(benchmark::State& state, const std::string& name, std::vector<double> times) {
    std::ranges::sort(times);
    state.counters[name + "_median"] = times[times.size() / 2];
    state.counters[name + "_p95"] = times[times.size() * 95 / 100];
}

} // namespace navkiln::bench
