#include "app/editor/playtest/crowd_page.h"
#include "core/level/agent_grid.h"
#include "core/search/queries/path_finder.h"
#include "core/text/numbers.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/manual.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTabBar>

namespace navkiln::test {

class DesignerStoryTest : public QObject {
    Q_OBJECT

    static void paintTwoRoads(EditorDriver& editor) {
        const auto paint = [&](const char* terrain, const std::vector<Cell>& stroke) {
            editor.clickItem("terrains", terrain);
            editor.drag(stroke);
        };
        editor.type("brush-size", "3");
        paint("water", {{19, 0}, {17, 12}, {20, 20}, {19, 31}});
        paint("forest", {{1, 1}, {12, 1}, {9, 3}, {2, 3}});
        paint("forest", {{26, 30}, {46, 30}, {44, 28}, {33, 28}});
        paint("mud", {{8, 14}, {12, 15}, {11, 18}, {7, 17}, {10, 16}});
        editor.press({"P"});
        paint("wall", {{35, 9}, {45, 22}});
        paint("paving", {{36, 10}, {44, 21}});
        editor.press({"B"});
        editor.type("brush-size", "2");
        paint("road", {{0, 7}, {28, 7}, {28, 24}, {0, 24}});
        paint("road", {{28, 15}, {35, 15}});
        paint("bridge", {{17, 7}, {18, 7}});
        paint("bridge", {{19, 24}, {20, 24}});
    }

    static void placeEntries(EditorDriver& editor) {
        editor.press({"M"});
        editor.pick("marker-kind", "spawn");
        editor.click({3, 7});
        editor.click({3, 24});
        editor.pick("marker-kind", "goal");
        editor.click({41, 15});
        editor.press({"D"});
        editor.drag({{35, 15}, {35, 16}});
        editor.chooseFromMenu(editor.find<QToolButton>("add", editor.tab().panel("contents")), "Field");
    }

private slots:
    void followsTheTutorial() {
        EditorDriver editor;
        onNextDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Two Roads");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.press({"Ctrl+N"});
        QCOMPARE(editor.open().choices().terrain, "road");
        paintTwoRoads(editor);
        placeEntries(editor);
        editor.press({"2"});
        editor.settle();
        takePicture(editor.window(), "tutorial-field");
        editor.press({"0"});

        editor.press({"B"});
        editor.clickItem("terrains", "wall");
        editor.click({31, 15});
        QVERIFY(editor.problem("goal-unreachable") == nullptr);
        editor.click({34, 15});
        QVERIFY(editor.problem("goal-unreachable") != nullptr);
        QVERIFY(editor.problem("goal-unreachable")->finding().cells.front().x < 42); // Not round the back.
        QTest::mouseClick(editor.problem("goal-unreachable"), Qt::LeftButton);
        takePicture(editor.window(), "tutorial-problem");
        editor.press({"Ctrl+Z"});
        editor.press({"Ctrl+Z"});

        editor.press({"F5"});
        editor.find<QTabBar>("playtest-pages")->setCurrentIndex(2);
        editor.pick("speed", "4×");
        const CrowdFrame& frame = editor.find<CrowdPage>()->player().frame();
        editor.find<QToolButton>("play")->click();
        QTRY_VERIFY_WITH_TIMEOUT(frame.units.size() < 170 && !frame.units.empty(), 120000);
        editor.find<QToolButton>("play")->click();
        takePicture(editor.tab(), "crowd");

        const QString path = editor.pathOf("two-roads.yaml");
        onNextDialog([&](QDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
        editor.press({"Ctrl+S"});
        editor.press({"Ctrl+B"});
        editor.settle();
        const QStringList lines = commandsOf(NAVKILN_SOURCE_DIR "/docs/tutorial.md");
        QVERIFY(!lines.empty());
        for (const QString& line : lines) {
            QProcess process;
            process.setWorkingDirectory(editor.pathOf({}));
            process.start(builtProgram("navkiln"), QProcess::splitCommand(line));
            QVERIFY2(process.waitForFinished() && process.exitCode() == 0,
                     qPrintable(line + process.readAllStandardError()));
        }
    }

    void paintsFixesBakesAndPlaytests() {
        EditorDriver editor;
        const QString path = editor.openSample("mill-valley.yaml");
        QCOMPARE(editor.window().windowTitle(), "mill-valley.yaml[*] – Navkiln");
        QVERIFY(editor.problem("heuristic-inadmissible") == nullptr);
        QCOMPARE(editor.find<QToolButton>("status-bake")->text(), "Bake is fresh");

        // The level opens with the brush holding its first terrain, the road.
        editor.drag({{2, 24}, {20, 24}});
        editor.clickItem("terrains", "mud");
        editor.drag({{21, 25}, {21, 26}});
        QCOMPARE(editor.row(24).substr(1, 21), "." + std::string(19, '=') + ".");
        QCOMPARE(editor.level().terrainAt({21, 26}).name, "mud");

        ProblemRow* overestimate = editor.problem("heuristic-inadmissible");
        QVERIFY(overestimate != nullptr);
        QVERIFY(overestimate->finding().message.find("road") != std::string::npos);
        takePicture(editor.window(), "editor");
        QTest::mouseClick(editor.find<QPushButton>("fix", overestimate), Qt::LeftButton);
        QCOMPARE(editor.level().search.scale, std::optional(0.5));
        QVERIFY(editor.problem("heuristic-inadmissible") == nullptr);

        QVERIFY(editor.problem("bake-stale") == nullptr);
        QCOMPARE(editor.find<QToolButton>("status-bake")->text(), "Bake is stale");
        QCOMPARE(editor.find<QToolButton>("status-problems")->text(), "No problems");
        editor.press({"Ctrl+B"});
        editor.settle();
        QCOMPARE(editor.find<QToolButton>("status-bake")->text(), "Bake is fresh");
        QVERIFY(!editor.window().isWindowModified());
        QVERIFY(readLevelFile(path).level == editor.level());
        QCOMPARE(QProcess::execute(builtProgram("navkiln"), {"bake", "--verify", path}), 0);

        editor.press({"F5"});
        const auto* dijkstra = editor.find<QLabel>("left-cost");
        const auto* astar = editor.find<QLabel>("right-cost");
        const Level& level = editor.level();
        const double cheapest =
            PathFinder(agentGrid(level)).find(markerCell(level, "start"), markerCell(level, "exit")).cost;
        const QString cost = "Cost " + QString::fromStdString(roundedText(cheapest, 2));
        QTRY_VERIFY(dijkstra->text().startsWith(cost));
        QVERIFY(astar->text().startsWith(cost + ", the cheapest"));
        QTest::keyClick(editor.find<QSlider>("weight"), Qt::Key_End);
        QTRY_VERIFY2(astar->text().contains("% too much"), qPrintable(astar->text()));
        QVERIFY(dijkstra->text().startsWith(cost));
        takePicture(editor.tab(), "search-lab");

        editor.drag({markerCell(level, "exit"), {2, 25}});
        QTRY_VERIFY(dijkstra->text().startsWith("Cost 1,"));
    }
};

NAVKILN_TEST_SUITE(DesignerStoryTest)

} // namespace navkiln::test

#include "designer_story_test.moc"
