#include "app/render/overlays/overlay_memory.h"
#include "core/level/edits/edits.h"
#include "core/level/entries.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/busy_level.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class LiveAnswersTest : public QObject {
    Q_OBJECT

    static Level lane() {
        Level level = levelFromRows({"......#.", "......#.", "###.###.", "......#."});
        level.agents.push_back({.name = "cart", .size = 2});
        level.markers = {{.name = "west", .at = {0, 0}, .kind = MarkerKind::Spawn}, {.name = "east", .at = {5, 0}}};
        level.routes = {{.name = "errand", .via = {"west", "east"}}};
        return level;
    }

    static QString legendOf(EditorDriver& editor) {
        editor.settle();
        const Legend& legend = editor.open().answers().overlay()->legend;
        QStringList words(legend.title);
        for (const Legend::Key& key : legend.keys) {
            words << key.label;
        }
        return (words << legend.note).join(" | ");
    }

private slots:
    void aPinnedRouteFollowsTheStrokeBeforeItEnds() {
        EditorDriver editor;
        editor.openLevel(lane());
        const auto* list = editor.tab().panel("routes")->findChild<QTreeWidget*>();
        const QTreeWidgetItem* errand = list->topLevelItem(0);
        QCOMPARE(errand->text(3), "floor 5");
        editor.clickItem("terrains", "road");
        QTest::mousePress(&editor.view(), Qt::LeftButton, {}, editor.pixelOf({1, 0}));
        editor.moveTo({2, 0}, Qt::LeftButton);
        QTRY_COMPARE(errand->text(3), "floor 3 · road 1");
        QCOMPARE(errand->text(1), "4");
        QTest::mouseRelease(&editor.view(), Qt::LeftButton, {}, editor.pixelOf({2, 0}));

        editor.clickItem("terrains", "wall");
        editor.drag({{4, 0}, {4, 1}});
        QTRY_COMPARE(errand->text(1), "no path");

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, QPoint(10, list->visualItemRect(errand).center().y()));
        QTRY_VERIFY(editor.open().answers().routes().empty());
        QCOMPARE(errand->checkState(0), Qt::Unchecked);
    }

    void aRenameShowsEverywhereAndRerunsNoSearch() {
        Level level = lane();
        level.markers.push_back({.name = "far", .at = {7, 3}, .kind = MarkerKind::Goal});
        level.fields = {{.name = "away", .goals = {"east"}}};
        EditorDriver editor;
        editor.openLevel(level);
        editor.pick("overlay", "Movement range");
        editor.settle();
        const SearchCache& cache = editor.open().answers().cache();
        QCOMPARE(cache.gridsBuilt.load(), 1U); // The checks, the overlay and the route share it.
        const std::size_t searches = cache.searchesRun;

        editor.clickItem("contents", "west");
        editor.type("Name", "camp");
        QVERIFY2(legendOf(editor).startsWith("Range from camp"), qPrintable(legendOf(editor)));
        QVERIFY(editor.open().answers().findings()->front().message.find("spawn \"camp\"") != std::string::npos);
        editor.open().document().edit("Rename",
                                      [](Level& edited) { renameEntry(edited, {Section::Terrains, "floor"}, "sand"); });
        editor.settle();
        QCOMPARE(editor.tab().panel("routes")->findChild<QTreeWidget*>()->topLevelItem(0)->text(3), "sand 5");
        QCOMPARE(cache.gridsBuilt.load(), 1U);
        QCOMPARE(cache.searchesRun.load(), searches);

        editor.click({6, 3});
        editor.settle();
        QCOMPARE(cache.gridsBuilt.load(), 2U);
    }

    void noOverlaySearchesAgainAfterARename() {
        std::mt19937 random(3);
        EditorDriver editor;
        editor.openLevel(busyLevel(random, Topology::Square8));
        const SearchCache& cache = editor.open().answers().cache();
        editor.open().choose([&](Choices& choices) {
            choices.overlay.agent = editor.level().agents.front().name;
            choices.overlay.field = editor.level().fields.front().name;
        });
        for (const OverlayKind& kind : overlayKinds()) {
            editor.pick("overlay", kind.title);
            editor.settle();
            const std::size_t grids = cache.gridsBuilt;
            const std::size_t searches = cache.searchesRun;
            for (const Section section : renamedSections) {
                editor.open().document().edit("Rename", [&](Level& level) { renameOne(random, level, section); });
                editor.settle();
            }
            QCOMPARE(cache.gridsBuilt.load(), grids);
            QCOMPARE(cache.searchesRun.load(), searches);
            QCOMPARE(editor.open().answers().overlay()->legend.title,
                     makeOverlay(editor.level(), editor.open().choices().overlay)->legend.title);
        }
    }

    void keptOverlaysAndRoutesEqualFreshOnesAfterRandomEdits() {
        std::mt19937 random(4);
        for (int round = 0; round < 6; ++round) {
            for (const OverlayKind& kind : overlayKinds()) {
                Level level = busyLevel(random, round < 4 ? Topology::Square8 : Topology::HexOddR);
                const auto cache = std::make_shared<SearchCache>();
                const OverlayRequest request{.kind = kind.name, .memory = std::make_shared<OverlayMemory>()};
                for (int edit = 0; edit < 25; ++edit) {
                    editNavigation(random, level);
                    const Overlay kept = *makeOverlay({level, {}, cache}, request);
                    const Overlay fresh = *makeOverlay(level, {kind.name});
                    // These two also shade what the last edit redid, and a repair may break a tie another way.
                    if (request.kind != "hierarchy" && request.kind != "replanning") {
                        QCOMPARE(kept.shades, fresh.shades);
                        QCOMPARE(kept.legend.note, fresh.legend.note);
                    }
                    QCOMPARE(kept.arrows, fresh.arrows);
                    QCOMPARE(kept.dots, fresh.dots);
                    QCOMPARE(kept.lines.size(), fresh.lines.size());
                    QCOMPARE(kept.walk.empty(), fresh.walk.empty());
                    const std::vector<std::string> names = entryNames(level, Section::Routes);
                    const RoutePlan plan = planRouteLines({level, {}, cache}, names).at(0).plan;
                    QCOMPARE(plan.cells, planRouteLines(level, names).at(0).plan.cells);
                    QCOMPARE(plan.waypoints, planRouteLines(level, names).at(0).plan.waypoints);
                }
            }
        }
    }

    void overlaysAnswerForTheChosenAgent() {
        EditorDriver editor;
        editor.openLevel(lane());
        editor.pick("overlay", "Connected regions");
        QVERIFY2(legendOf(editor).startsWith("2 connected regions"), qPrintable(legendOf(editor)));
        editor.pick("overlay", "Unreachable ground");
        QVERIFY(legendOf(editor).contains("No spawn can get here: 4 cells"));
        editor.click({6, 3});
        QVERIFY(legendOf(editor).contains("No spawn can get here: 0 cells"));

        editor.pick("overlay", "Movement range");
        editor.type("budget", "2");
        QVERIFY2(legendOf(editor).contains("5 cells within"), qPrintable(legendOf(editor)));
        editor.pick("agent", "cart");
        QVERIFY(legendOf(editor).contains("3 cells within"));
        editor.pick("overlay", "Where the agent fits");
        QVERIFY(legendOf(editor).contains("Fits: 5 cells"));
    }

    void theStatusBarNamesTheCellAndAProblemGoesToItsPlace() {
        Level level = levelFromRows(std::vector<std::string>(300, std::string(299, '.') + "#"));
        level.markers = {{.name = "<b>lost", .at = {299, 250}}};
        EditorDriver editor;
        editor.openLevel(level);
        QCOMPARE(editor.find<QToolButton>("status-problems")->text(), "1 problem");
        QTest::mouseClick(editor.problem("marker-blocked"), Qt::LeftButton);
        QVERIFY(editor.view().viewport().zoom >= 8);
        QVERIFY((editor.pixelOf({299, 250}) - editor.view().rect().center()).manhattanLength() < 8);
        QCOMPARE(editor.find<QLineEdit>("Name")->text(), "<b>lost");
        editor.moveTo({298, 250});
        QCOMPARE(editor.find<QLabel>("status-cell")->text().trimmed(), "298, 250 · floor · cost 1");
        editor.open().document().edit("Change cost", [](Level& edited) { edited.terrains[0].cost = 2; });
        QCOMPARE(editor.find<QLabel>("status-cell")->text().trimmed(), "298, 250 · floor · cost 2");
    }

    void oneKeySwitchesTheStyle() {
        EditorDriver editor;
        editor.openSample("mill-valley.yaml");
        const QImage art = editor.view().grab().toImage();
        for (const char* style : {"Terrain", "Costs", "Art"}) {
            editor.press({"T"});
            QCOMPARE(editor.find<QComboBox>("style")->currentText(), style);
            QCOMPARE(editor.view().grab().toImage() == art, style == QString("Art"));
        }
    }
};

NAVKILN_TEST_SUITE(LiveAnswersTest)

} // namespace navkiln::test

#include "live_answers_test.moc"
