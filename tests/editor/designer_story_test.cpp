#include "core/level/agent_grid.h"
#include "core/search/path_finder.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace navkiln::test {

class DesignerStoryTest : public QObject {
    Q_OBJECT

private slots:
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
        QTest::mouseClick(editor.find<QPushButton>("fix", overestimate), Qt::LeftButton);
        QCOMPARE(editor.level().search.scale, std::optional(0.5));
        QVERIFY(editor.problem("heuristic-inadmissible") == nullptr);

        QVERIFY(editor.problem("bake-stale") != nullptr);
        editor.press({"Ctrl+B"});
        QVERIFY(editor.problem("bake-stale") == nullptr);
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
        QVERIFY(astar->text().startsWith(cost + " (optimal)"));
        QTest::keyClick(editor.find<QSlider>("weight"), Qt::Key_End);
        QTRY_VERIFY2(astar->text().contains("(+"), qPrintable(astar->text()));
        QVERIFY(dijkstra->text().startsWith(cost));

        editor.drag({markerCell(level, "exit"), {2, 25}});
        QTRY_VERIFY(dijkstra->text().startsWith("Cost 1 "));
    }
};

NAVKILN_TEST_SUITE(DesignerStoryTest)

} // namespace navkiln::test

#include "designer_story_test.moc"
