#include "tests/editor/editor_driver.h"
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

    void overlaysAnswerForTheChosenAgent() {
        EditorDriver editor;
        editor.openLevel(lane());
        editor.pick("overlay", "Connected regions");
        QVERIFY2(legendOf(editor).startsWith("2 connected regions"), qPrintable(legendOf(editor)));
        editor.pick("overlay", "Unreachable ground");
        QVERIFY(legendOf(editor).contains("No spawn reaches: 4 cells"));
        editor.click({6, 3});
        QVERIFY(legendOf(editor).contains("No spawn reaches: 0 cells"));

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
