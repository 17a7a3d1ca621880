#include "app/editor/actions/action_list.h"
#include "core/level/agent_grid.h"
#include "core/level/edits/new_level.h"
#include "core/level/entries.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class GuidanceTest : public QObject {
    Q_OBJECT

    static Level meadow() { return newLevel(Topology::Square8, 12, 8); }

private slots:
    void aRouteStartsAtItsFirstClickAndSaysThatItLoops() {
        EditorDriver editor;
        editor.openLevel(meadow());
        editor.press({"M"});
        editor.click({9, 6});
        QCOMPARE(editor.open().choices().entry->section, Section::Markers);
        editor.press({"U"});
        for (const Cell stop : {Cell{1, 1}, {6, 1}, {1, 1}}) {
            editor.click(stop);
        }
        editor.settle();
        const Route& route = editor.level().routes.at(0);
        QVERIFY((markerCells(editor.level(), route.via) == std::vector<Cell>{{1, 1}, {6, 1}}));
        QVERIFY(
            editor.tab().panel("routes")->findChild<QTreeWidget*>()->topLevelItem(0)->text(3).startsWith("A loop: "));
    }

    void aBakeWithAGoalAndNoFieldOffersOne() {
        EditorDriver editor;
        Level level = meadow();
        level.markers = {{"exit", {3, 3}, MarkerKind::Goal}};
        const QString path = editor.openLevel(level);
        answerNextMessage(QMessageBox::Cancel);
        editor.press({"Ctrl+B"});
        editor.settle();
        QVERIFY(!readLevelFile(path).bake);
        answerNextMessage(QMessageBox::Yes);
        editor.press({"Ctrl+B"});
        editor.settle();
        QCOMPARE(readLevelFile(path).bake->fields.size(), 1U);
        QCOMPARE(editor.level().fields.at(0).goals, std::vector<std::string>{"exit"});
    }

    void aSearchWithNoMatchSaysSo() {
        EditorDriver editor;
        ActionTable table(listActions(editor.window()));
        table.show();
        table.narrow("<b>xyzzy");
        QCOMPARE(editor.find<QLabel>("no-match", &table)->text(), "No action matches “<b>xyzzy”.");
        table.narrow("open");
        QVERIFY(editor.find<QLabel>("no-match", &table) == nullptr);
    }
};

NAVKILN_TEST_SUITE(GuidanceTest)

} // namespace navkiln::test

#include "guidance_test.moc"
