#include "app/editor/playtest/crowd_page.h"
#include "app/editor/playtest/search_view.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTreeWidget>

namespace navkiln::test {

class PlaytestTest : public QObject {
    Q_OBJECT

    /// The straight way is mud; the cheap one is the road along the top. Both pass the door "gate".
    static Level marsh() {
        Level level = levelFromRows({"============#...", "=~~~~~~~~~~=#...", "=~~~~~~~~~~=....", "=~~~~~~~~~~=#..."});
        level.markers = {{.name = "start", .at = {0, 2}, .kind = MarkerKind::Spawn},
                         {.name = "exit", .at = {15, 2}, .kind = MarkerKind::Goal}};
        level.doors = {{.name = "gate", .cells = {{12, 2}}}};
        return level;
    }

    static void openPage(EditorDriver& editor, int page) {
        editor.openLevel(marsh());
        editor.press({"F5"});
        auto* pages = editor.find<QTabBar>("playtest-pages");
        QTest::mouseClick(pages, Qt::LeftButton, {}, pages->tabRect(page).center());
    }

    static void push(EditorDriver& editor, const QString& button) {
        QTest::mouseClick(editor.find<QAbstractButton>(button), Qt::LeftButton);
    }

private slots:
    void stepsScrubsAndPlaysTheRealSearch() {
        EditorDriver editor;
        openPage(editor, 0);
        const auto* view = editor.find<SearchView>("right-view");
        QTRY_VERIFY(view->describe({15, 2}).startsWith("Seen"));
        push(editor, "rewind");
        QCOMPARE(view->describe({0, 2}), "Next · 0 to here (g) · 7.5 guessed to go (h)");
        QCOMPARE(view->describe({1, 2}), "");
        push(editor, "step");
        QCOMPARE(view->describe({1, 2}), "Next · 3 to here (g) · 7 guessed to go (h)");
        auto* scrubber = editor.find<QSlider>("scrubber");
        push(editor, "play");
        QTRY_VERIFY(scrubber->value() > 2);
        QTest::keyClick(scrubber, Qt::Key_End);
        QTRY_VERIFY(!editor.find<QToolButton>("play")->isChecked());
        QVERIFY(view->describe({15, 2}).startsWith("Seen"));
    }

    void racesTheMeshAndTheHierarchyAndRepairsAfterADoor() {
        EditorDriver editor;
        openPage(editor, 0);
        const auto* cost = editor.find<QLabel>("right-cost");
        const auto* work = editor.find<QLabel>("right-work");
        editor.pick("right-algorithm", "Navigation mesh");
        QTRY_VERIFY2(cost->text().endsWith("of the best by cells"), qPrintable(cost->text()));
        editor.pick("left-algorithm", "Waypoint hierarchy");
        QTRY_VERIFY(editor.find<QLabel>("left-cost")->text().endsWith("the cheapest"));
        editor.pick("right-algorithm", "D* Lite repair");
        QTRY_VERIFY(work->text().contains("Now paint"));
        QMenu* doors = editor.find<QPushButton>("doors")->menu();
        for (const char* wanted : {"No path", "the cheapest"}) {
            doors->popup({});
            QTest::mouseClick(doors, Qt::LeftButton, {}, doors->actionGeometry(doors->actions().first()).center());
            QTRY_VERIFY(cost->text().endsWith(wanted) && work->text().contains("to mend it"));
        }
    }

    void racesOtherSearchesAndFollowsPaint() {
        EditorDriver editor;
        openPage(editor, 0);
        const auto* cost = editor.find<QLabel>("right-cost");
        editor.pick("right-algorithm", "Greedy best-first");
        QTRY_VERIFY2(cost->text().endsWith("too much") && cost->toolTip().contains("no limit"),
                     qPrintable(cost->text()));
        editor.clickItem("terrains", "wall");
        editor.click({13, 2});
        QTRY_COMPARE(cost->text(), "No path");
        editor.pick("right-algorithm", "Jump point search");
        QTRY_COMPARE(cost->text(), "Does not fit this level");
    }

    void aWitnessOpensWithBothRoutes() {
        EditorDriver editor;
        Level level = marsh();
        level.search.scale = 4;
        editor.openLevel(level);
        editor.chooseFromMenu(editor.find<QToolButton>("more", editor.problem("heuristic-inadmissible")),
                              "Show the more expensive route in the playtest");
        QTRY_VERIFY(editor.find<QLabel>("right-cost")->text().endsWith("too much"));
        QVERIFY(editor.find<SearchView>("left-view")->lane().path.cells !=
                editor.find<SearchView>("right-view")->lane().path.cells);
    }

    void theSweepAppliesTheBestWeight() {
        EditorDriver editor;
        openPage(editor, 1);
        const auto* use = editor.find<QPushButton>("use-best-weight");
        QTRY_COMPARE(editor.find<QTreeWidget>("sweep-table")->topLevelItemCount(), 12);
        editor.type("tolerance", "0");
        const QString strict = use->text();
        editor.type("tolerance", "500");
        QVERIFY(use->text() != strict);
        const QString offered = use->text().section(' ', -1);
        push(editor, "use-best-weight");
        QCOMPARE(editor.level().search.weight, offered.toDouble());
        QVERIFY(offered.toDouble() > 1 && !use->isEnabled());
    }

    void theCrowdAnswersDoorsGoalsAndPaint() {
        EditorDriver editor;
        openPage(editor, 2);
        const CrowdFrame& frame = editor.find<CrowdPage>()->player().frame();
        QVERIFY(editor.find<QLabel>("status-message")->text().startsWith("Click a door"));
        editor.type("units", "5");
        editor.pick("speed", "8×");
        editor.click({12, 2});
        push(editor, "play");
        QTRY_COMPARE(frame.stranded, 5);
        QVERIFY(editor.find<QLabel>("crowd-progress")->text().endsWith("0 arrived · 5 with no way"));

        editor.clickItem("terrains", "road");
        QVERIFY(editor.find<QLabel>("status-message")->text().startsWith("Drag to paint"));
        editor.click({12, 0});
        QTRY_COMPARE(frame.stranded, 0);
        editor.pick("crowd-mouse", "Click: goal and doors");
        editor.click({14, 0});
        QTRY_VERIFY(frame.goals == std::vector{Cell(14, 0)});
        QTRY_COMPARE_WITH_TIMEOUT(frame.arrived, 5, 20000);
        QCOMPARE(editor.level().markers, marsh().markers);
        QVERIFY(editor.find<QTreeWidget>("crowd-arrivals")->topLevelItem(0)->text(1).startsWith("5 of 5"));
    }

    void theCrowdComparesItsRoutings() {
        EditorDriver editor;
        openPage(editor, 2);
        editor.type("units", "20");
        auto* figures = editor.find<QTabBar>("crowd-figures");
        QTest::mouseClick(figures, Qt::LeftButton, {}, figures->tabRect(1).center());
        const auto* routings = editor.find<QTreeWidget>("crowd-routings");
        QTRY_COMPARE_WITH_TIMEOUT(routings->topLevelItemCount(), 2, 20000);
        QCOMPARE(routings->topLevelItem(1)->text(0), "Around jams");
        QVERIFY(routings->topLevelItem(1)->child(0)->text(1).startsWith("20 of 20"));
    }

    void aCrowdThatGoesAroundJamsKeepsBuildingFields() {
        EditorDriver editor;
        openPage(editor, 2);
        const CrowdFrame& frame = editor.find<CrowdPage>()->player().frame();
        editor.pick("routing", "Around jams");
        editor.pick("speed", "8×");
        push(editor, "play");
        QTRY_VERIFY_WITH_TIMEOUT(frame.counts.fieldsBuilt > 2, 20000);
    }
};

NAVKILN_TEST_SUITE(PlaytestTest)

} // namespace navkiln::test

#include "playtest_test.moc"
