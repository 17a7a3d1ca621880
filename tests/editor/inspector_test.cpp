#include "core/level/edits/new_entry.h"
#include "core/level/edits/new_level.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QSpinBox>

namespace navkiln::test {

class InspectorTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    static Level village() {
        Level level = newLevel(Topology::Square8, 12, 8);
        addMarker(level, MarkerKind::Spawn, {1, 1});
        addMarker(level, MarkerKind::Goal, {10, 6});
        for (const Section section :
             {Section::Agents, Section::Doors, Section::Links, Section::Fields, Section::Routes, Section::Checks}) {
            addEntry(level, section, {4, 4});
        }
        return level;
    }

    static QString complaint(EditorDriver& editor) {
        const auto* label = editor.find<QLabel>("complaint");
        return label != nullptr ? label->text() : QString();
    }

    static void pressButton(EditorDriver& editor, const QString& name) {
        auto* button = editor.find<QAbstractButton>(name);
        QVERIFY2(button != nullptr, qPrintable(name));
        QTest::keyClick(button, Qt::Key_Space);
    }

private slots:
    void aPortalLeadsToACellOrAMarker() {
        EditorDriver editor;
        Level level = village();
        level.portals.push_back({"out", {{2, 2}}, {"inn", Cell{3, 4}}, false, true});
        editor.openLevel(level);
        editor.clickItem("contents", "out");
        editor.type("To marker", "porch");
        QVERIFY(editor.level().portals[0].to == (Destination{"inn", std::nullopt, "porch"}));
        editor.type("To cell", "5, 6");
        QVERIFY(editor.level().portals[0].to == (Destination{"inn", Cell{5, 6}}));
        pressButton(editor, "Anywhere");
        QVERIFY(editor.level().portals[0].anywhere);
        QVERIFY(editor.level().portals[0].cells.empty());
        editor.type("Cost", "0");
        QVERIFY(complaint(editor).contains("above 0"));
    }

    void terrainArtIsEditedAndRemoved() {
        EditorDriver editor;
        editor.openLevel(village());
        editor.clickItem("terrains", "mud");
        editor.type("First tile", "1048575");
        QVERIFY(complaint(editor).contains("past"));
        editor.type("First tile", "5");
        editor.find<QLineEdit>("First tile")->setFocus();
        editor.press({"Ctrl+Z"});
        QVERIFY(editor.level() == village());
        editor.type("First tile", "16");
        editor.pick("Pattern", "sides");
        editor.type("Variants", "[3, 4]");
        editor.pick("Under", "water");
        QTest::mouseClick(editor.find<QPushButton>({}, editor.find<QWidget>("Joins")), Qt::LeftButton);
        QVERIFY((editor.level().terrains[2].art ==
                 TerrainArt{"meadow", 16, ArtPattern::Sides, {3, 4}, "water", {"grass"}}));
        editor.type("Glyph", "=");
        QVERIFY(complaint(editor).contains("road"));
        editor.pick("Tileset", "(no art)");
        QVERIFY(!editor.level().terrains[2].art);
        QVERIFY(editor.find<QWidget>("First tile") == nullptr);
        editor.open().document().undo();
        QVERIFY(editor.level().terrains[2].art);
        QVERIFY(editor.find<QLineEdit>("First tile") != nullptr);
        QCOMPARE(editor.find<QLineEdit>("First tile")->text(), "16");
    }

    void refusedPropertiesStayAsTypedAndSavingTakesGoodOnes() {
        EditorDriver editor;
        const QString path = editor.openLevel(village());
        editor.clickItem("contents", "goal");
        auto* box = editor.find<QPlainTextEdit>("Properties");
        box->setFocus();
        QTest::keyClicks(box, "loot: [gold, 010");
        editor.view().setFocus();
        QVERIFY2(complaint(editor).startsWith("properties:"), qPrintable(complaint(editor)));
        QCOMPARE(box->toPlainText(), "loot: [gold, 010");
        box->setFocus();
        QTest::keyClicks(box, "]");
        editor.press({"Ctrl+S"});
        QCOMPARE(propertiesText(readLevelFile(path).level.markers[1].properties), "loot: [gold, 010]\n");
        QCOMPARE(complaint(editor), "");

        box->setFocus();
        box->selectAll();
        QTest::keyClicks(box, QString(63, '[') + QString(63, ']'));
        editor.press({"Ctrl+Return"});
        QVERIFY(!complaint(editor).isEmpty());
        QVERIFY(!editor.window().isWindowModified());
    }

    void aDraftOutlivesSelectingRenamingAndSaving() {
        EditorDriver editor;
        const QString path = editor.openLevel(village());
        const auto box = [&] { return editor.find<QPlainTextEdit>("Properties"); };
        editor.clickItem("contents", "goal");
        box()->setFocus();
        QTest::keyClicks(box(), "loot: [gold");
        editor.clickItem("contents", "spawn");
        QCOMPARE(box()->toPlainText(), "");
        QCOMPARE(complaint(editor), "");
        editor.clickItem("contents", "goal");
        QCOMPARE(box()->toPlainText(), "loot: [gold");
        QVERIFY(complaint(editor).startsWith("properties:"));

        editor.type("Name", "exit");
        QVERIFY(complaint(editor).startsWith("properties:"));
        editor.clickItem("contents", "Level");
        editor.press({"Ctrl+S"});
        QVERIFY(editor.find<QLabel>("status-message")->text().contains("the marker exit are not in the file"));
        QString said;
        answerNextMessage(QMessageBox::Cancel, &said);
        editor.press({"Ctrl+W"});
        QVERIFY2(said.contains("the marker exit"), qPrintable(said));
        QCOMPARE(editor.window().workspace().count(), 1);

        editor.clickItem("contents", "exit");
        editor.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor.window()));
        box()->setFocus();
        box()->moveCursor(QTextCursor::End);
        QTest::keyClicks(box(), "]");
        editor.press({"Ctrl+S"});
        QCOMPARE(propertiesText(readLevelFile(path).level.markers[1].properties), "loot: [gold]\n");
        editor.press({"Ctrl+W"});
        QCOMPARE(editor.window().workspace().count(), 0);
    }

    void aLongListIsEditedAPageAtATime() {
        Level level = village();
        level.fields[0].goals.clear();
        for (int number = 0; number < 25; ++number) {
            level.markers.push_back({.name = "coin-" + std::to_string(number), .at = {number % 12, 0}});
            level.fields[0].goals.push_back(level.markers.back().name);
        }
        EditorDriver editor;
        editor.openLevel(level);
        editor.clickItem("contents", "to-goal");
        auto* list = editor.find<QWidget>("Goals");
        QTest::keyClick(editor.find<QSpinBox>("page", list), Qt::Key_Up);
        QCOMPARE(editor.find<QComboBox>({}, list)->currentText(), "coin-10");
        QTest::mouseClick(editor.find<QToolButton>("close", list), Qt::LeftButton);
        QCOMPARE(editor.level().fields[0].goals[9], "coin-9");
        QCOMPARE(editor.level().fields[0].goals[10], "coin-11");
        QTest::mouseClick(editor.find<QPushButton>({}, list), Qt::LeftButton);
        QCOMPARE(editor.level().fields[0].goals.back(), "spawn");
        QCOMPARE(editor.find<QSpinBox>("page", list)->value(), 3);
    }

    void doorsLinksAndQueriesAreEdited() {
        EditorDriver editor;
        editor.openLevel(village());
        editor.clickItem("contents", "door");
        editor.type("Cells", "2, 3; 2");
        QVERIFY(complaint(editor).contains("each cell"));
        editor.type("Cells", "[[2, 3], [2, 4]]");
        editor.type("Key", "brass");
        pressButton(editor, "Spends key");
        QVERIFY((editor.level().doors[0] == Door{"door", {{2, 3}, {2, 4}}, "brass", true, {}}));

        editor.clickItem("contents", "link");
        editor.type("To", "12, 0");
        QVERIFY(complaint(editor).contains("11"));
        editor.type("To", "11 0");
        editor.type("Cost", "2.5");
        QVERIFY((editor.level().links[0] == Link{"link", {4, 4}, {11, 0}, 2.5, false, {}}));

        editor.clickItem("contents", "route");
        editor.pick("Agent", "agent");
        pressButton(editor, "Loop");
        QTest::mouseClick(editor.find<QPushButton>({}, editor.find<QWidget>("Closed")), Qt::LeftButton);
        QVERIFY((editor.level().routes[0] == Route{"route", {"spawn", "goal"}, true, "agent", {"door"}, false}));

        editor.clickItem("contents", "check");
        editor.type("Max cost", "10");
        editor.type("Min cost", "11");
        QVERIFY(complaint(editor).contains("above the maximum"));
        QVERIFY(editor.level().checks[0].maxCost == 10 && !editor.level().checks[0].minCost);
    }

    void anAgentGetsCostsAndBecomesTheDefault() {
        EditorDriver editor;
        editor.openLevel(village());
        editor.clickItem("contents", "agent");
        editor.type("water", "0.8");
        pressButton(editor, "Make it the default");
        editor.type("Size", "2");
        QVERIFY((editor.level().agents[0] == Agent{"agent", 2, {{"water", 0.8}}}));
    }

    void theGridChangesKind() {
        EditorDriver editor;
        editor.openLevel(village());
        editor.type("Diagonal", "1.5");
        QCOMPARE(editor.level().grid.diagonalCost, 1.5);
        editor.pick("Grid", "Flat hexes, odd columns shifted");
        QVERIFY(editor.find<QWidget>("Diagonal") == nullptr);
        QCOMPARE(editor.level().tilesets[0].image, "builtin:meadow-flat");
        QCOMPARE(editor.view().viewport().topology, Topology::HexOddQ);
    }

    void resizingSaysWhatFallsOff() {
        EditorDriver editor;
        editor.openLevel(village());
        pressButton(editor, "Size");
        auto* dialog = editor.find<QDialog>();
        auto* width = editor.find<QWidget>("width", dialog);
        QTest::keyClicks(width, "10");
        QVERIFY2(complaint(editor).contains("the marker goal, the field to-goal"), qPrintable(complaint(editor)));
        pressButton(editor, "Right");
        QVERIFY(complaint(editor).contains("the marker spawn"));
        pressButton(editor, "Centre");
        QCOMPARE(complaint(editor), "");
        QTest::keyClick(width, Qt::Key_Return);
        QCOMPARE(editor.level().grid.width, 10);
        QVERIFY((editor.level().markers[0].at == Cell{0, 1}));
        editor.press({"Ctrl+Z"});
        QVERIFY(editor.level() == village());
    }

    void contentsRenameFilterAndRemoveAmongThousands() {
        Level level = village();
        for (int number = 0; number < 3000; ++number) {
            level.markers.push_back({.name = "coin-" + std::to_string(number), .at = {number % 12, 0}});
        }
        EditorDriver editor;
        editor.openLevel(level);
        auto* tree = editor.find<QTreeWidget>({}, editor.tab().panel("contents"));
        editor.clickItem("contents", "goal");
        QTest::keyClick(tree, Qt::Key_F2);
        auto* name = editor.find<QLineEdit>({}, tree);
        QTest::keyClicks(name, "exit");
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_COMPARE(editor.level().routes[0].via, Names({"spawn", "exit"}));

        editor.type("filter", "N-2999");
        QVERIFY(tree->findItems("exit", Qt::MatchRecursive).front()->isHidden());
        editor.clickItem("contents", "coin-2999");
        tree->setFocus();
        editor.press({"Del"});
        QCOMPARE(editor.level().markers.back().name, "coin-2998");
    }
};

NAVKILN_TEST_SUITE(InspectorTest)

} // namespace navkiln::test

#include "inspector_test.moc"
