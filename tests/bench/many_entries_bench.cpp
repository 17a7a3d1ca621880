#include "app/editor/tools/selection_commands.h"
#include "core/level/edits/edits.h"
#include "tests/bench/benched_editor.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QThread>

#include <ctime>
#include <random>

#ifdef CLOCK_THREAD_CPUTIME_ID

namespace navkiln::bench {
namespace {

/// 10,000 markers, of which half stand in rock and are a finding each; 10,000 links, of which one in twenty is long;
/// and a field with 1,000 goals.
Level levelWithManyEntries() {
    constexpr int side = 1024;
    Level level = landscapeLevel(Topology::Square8, side);
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const auto anyCell = [&](bool isBlocked, Cell near, int reach) {
        for (;; ++reach) {
            const Cell cell{near.x + below(2 * reach) - reach, near.y + below(2 * reach) - reach};
            if (cell != near && level.grid.contains(cell) && (level.terrainAt(cell).cost == blockedCost) == isBlocked) {
                return cell;
            }
        }
    };
    const Cell middle{side / 2, side / 2};
    Field coins{.name = "coins"};
    for (int number = 0; number < 10000; ++number) {
        const std::string suffix = std::to_string(number);
        level.markers.push_back({.name = "marker-" + suffix, .at = anyCell(number % 2 == 1, middle, side / 2)});
        const Cell from = anyCell(false, middle, side / 2);
        level.links.push_back({.name = "link-" + suffix,
                               .from = from,
                               .to = anyCell(false, from, number % 20 == 0 ? 400 : 12),
                               .cost = 900});
        if (number % 10 == 0) {
            coins.goals.push_back(level.markers.back().name);
        }
    }
    level.markers[2].at = middle;
    level.fields.push_back(coins);
    return level;
}

/// The calling thread's CPU time over some input and the events that follow it, the repaint among them.
double threadMillisecondsOf(const std::function<void()>& input) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double began = now();
    input();
    QCoreApplication::processEvents();
    return now() - began;
}

/// Each figure is that of the slowest zoom. The docks are open.
void manyEntriesFrames(benchmark::State& state) {
    BenchedEditor editor(levelWithManyEntries());
    OpenLevel& open = editor.tab.open();
    MapView& view = editor.tab.view();
    state.counters["findings"] = static_cast<double>(open.answers().findings()->size());
    const auto measure = [&](const std::string& name, double zoom, const std::function<void(int)>& input) {
        std::vector<double> times(30);
        std::ranges::generate(times,
                              [&, frame = 0]() mutable { return threadMillisecondsOf([&] { input(++frame); }); });
        std::ranges::sort(times);
        if (times[times.size() / 2] > state.counters[name + "_median"]) {
            reportTimes(state, name, times);
            state.counters[name + "_zoom"] = zoom;
        }
    };
    for ([[maybe_unused]] auto turn : state) {
        for (const double zoom : {0.75, 2.0, 5.0, 10.0, 16.0, 48.0}) {
            const auto zoomTo = [&](double wanted) {
                view.setViewport(view.viewport().zoomedTo(wanted, view.rect().center()));
            };
            zoomTo(zoom);
            measure("zoom", zoom, [&](int frame) { zoomTo(frame % 2 == 1 ? zoom * 1.2 : zoom); });
            for (const auto& [name, tool, button] :
                 {std::tuple("hover", "pointer", Qt::NoButton), std::tuple("pan", "pointer", Qt::MiddleButton),
                  std::tuple("paint", "brush", Qt::LeftButton), std::tuple("drag", "pointer", Qt::LeftButton)}) {
                open.choose(&Choices::tool, tool);
                view.centreOn(centreOf(Topology::Square8, open.level().markers[2].at));
                QCoreApplication::processEvents();
                const QPointF start = view.viewport().centre(open.level().markers[2].at);
                if (button != Qt::NoButton) {
                    editor.mouse(QEvent::MouseButtonPress, start, button);
                }
                measure(name, zoom, [&, held = button](int frame) {
                    // To and fro, and into another cell each time.
                    editor.mouse(QEvent::MouseMove, start + QPointF(frame % 6, frame % 2) * std::max(zoom, 7.0), held);
                });
                editor.mouse(QEvent::MouseButtonRelease, start, button);
            }
        }
    }
}

/// The longest that the window's thread works without a break, from a command until its answers are on screen.
void manyEntriesWaits(benchmark::State& state) {
    const QTemporaryDir folder;
    BenchedEditor editor(levelWithManyEntries());
    OpenLevel& open = editor.tab.open();
    Document& document = open.document();
    const auto measure = [&](const std::string& name, const std::function<void()>& command) {
        double longest = threadMillisecondsOf(command);
        do {
            QThread::msleep(5);
            longest = std::max(longest, threadMillisecondsOf([] {}));
        } while (!open.answers().isSettled() || editor.tab.saver().isBusy());
        state.counters[name] = longest;
    };
    const auto select = [&](Section section, const char* name) {
        open.choose(&Choices::entry, EntryRef{section, name});
    };
    for ([[maybe_unused]] auto turn : state) {
        measure("select_marker", [&] { select(Section::Markers, "marker-9000"); });
        measure("select_field", [&] { select(Section::Fields, "coins"); });
        auto* goals = editor.tab.panel("inspector")->findChild<QWidget*>("Goals");
        measure("open_list", [&] { goals->findChild<QComboBox*>()->showPopup(); });
        goals->findChild<QComboBox*>()->hidePopup();
        measure("rename", [&] {
            document.edit("Rename", [](Level& level) { renameEntry(level, {Section::Markers, "marker-10"}, "well"); });
        });
        measure("remove", [&] { removeAndReport(open, {Section::Markers, "marker-1"}); });
        measure("undo", [&] { document.undo(); });
        auto* filter = editor.tab.panel("contents")->findChild<QLineEdit*>("filter");
        measure("filter", [&] { filter->setText("999"); });
        measure("redo_filtered", [&] { document.redo(); });
        measure("unfilter", [&] { filter->clear(); });
        measure("problems_page", [&] { editor.tab.panel("problems")->findChild<QSpinBox*>("page")->setValue(100); });
        measure("save", [&] { editor.tab.saver().start(folder.filePath("many.yaml")); });
        if (document.isModified()) {
            state.SkipWithError("the level was not saved");
        }
    }
}

BENCHMARK(manyEntriesFrames)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(manyEntriesWaits)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace navkiln::bench

#endif
