#include "app/editor/playtest/answer_page.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QFileDialog>

namespace navkiln::test {

class AnswerPagesTest : public QObject {
    Q_OBJECT

    /// The flag costs red 3, and blue 6.
    static Level arena() {
        Level level = levelFromRows({"..........", "#####.####"}, Topology::Square4);
        level.markers = {{"red", {0, 0}, MarkerKind::Spawn},
                         {"blue", {9, 0}, MarkerKind::Spawn},
                         {"flag", {3, 0}, MarkerKind::Goal}};
        return level;
    }

    /// Each row of the page as "label=value;". Every one must have its advice.
    static QString figuresOf(EditorDriver& editor) {
        const auto* page = editor.find<AnswerPage>();
        std::ignore = QTest::qWaitFor([&] { return !page->isBusy(); }, 20000);
        QString rows;
        for (QTreeWidgetItemIterator row(page->findChild<QTreeWidget*>()); *row != nullptr; ++row) {
            rows +=
                (*row)->text(0) + '=' + (*row)->text(1) + ((*row)->toolTip(1).contains('.') ? ";" : " with no advice;");
        }
        return rows;
    }

private slots:
    void balanceFollowsTheBrush() {
        EditorDriver editor;
        editor.openLevel(arena());
        editor.press({"F7"});
        QCOMPARE(figuresOf(editor),
                 "To flag=100% apart;red=3;blue=6;Cells reached first=20% apart;red=5;blue=6;contested=0;");
        editor.clickItem("terrains", "road");
        editor.drag({{8, 0}, {4, 0}});
        QVERIFY2(figuresOf(editor).startsWith("To flag=16.7% apart;red=3;blue=3.5;"), qPrintable(figuresOf(editor)));
        editor.pick("balance-question", "Where to build");
        QVERIFY2(figuresOf(editor).contains("Would seal a way=7 cells;[1, 0] red=no way;"),
                 qPrintable(figuresOf(editor)));
    }

    void aFairCheckIsMadeInTheInspector() {
        EditorDriver editor;
        Level level = arena();
        level.checks = {{.name = "even", .from = "red", .to = "flag", .maxCost = 9}};
        editor.openLevel(level);
        editor.open().choose(&Choices::entry, EntryRef{Section::Checks, "even"});
        editor.pick("Expect", "fair");
        editor.settle();
        QVERIFY(editor.problem("check-failed")->finding().message.find("3 for \"red\" and 6 for \"blue\"") !=
                std::string::npos);
        editor.type("Tolerance, %", "100");
        editor.settle();
        QVERIFY(editor.problem("check-failed") == nullptr);
        editor.pick("Expect", "reachable");
        level.checks[0].maxCost.reset();
        QCOMPARE(editor.level().checks, level.checks);
    }

    void aLevelWithNoFileIsComparedWithHowItBegan() {
        EditorDriver editor;
        editor.window().workspace().add({.level = arena()});
        editor.clickItem("terrains", "mud");
        editor.click({1, 0});
        editor.press({"F8"});
        QVERIFY2(figuresOf(editor).contains("floor → mud=1;"), qPrintable(figuresOf(editor)));
        editor.tab().saver().start(editor.pathOf("first.yaml"));
        editor.settle();
        QCOMPARE(figuresOf(editor), "Nothing has changed yet=;");
    }

    void changesAreToldAgainstEachVersion() {
        EditorDriver editor;
        const QString old = editor.pathOf("old.yaml");
        QVERIFY(QFile::copy(editor.openLevel(arena()), old));
        editor.press({"F8"});
        const QString nothing = "Nothing has changed yet=;";
        QCOMPARE(figuresOf(editor), nothing);
        editor.clickItem("terrains", "mud");
        editor.click({1, 0});
        const QString muddied = "red to flag=;3 → 5 (+66.7%)=;Repainted=1 cell;floor → mud=1;";
        QCOMPARE(figuresOf(editor), muddied);
        editor.press({"Ctrl+S"});
        QCOMPARE(figuresOf(editor), nothing);

        const auto chooseFile = [&](const QString& path) {
            onNextDialog([path](QDialog& dialog) {
                dynamic_cast<QFileDialog&>(dialog).selectFile(path);
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
                dialog.accept();
            });
            emit editor.find<QComboBox>("changes-since")->activated(2);
        };
        chooseFile(old);
        QCOMPARE(figuresOf(editor), muddied);
        writeFile(old, "not: a level\n");
        chooseFile(old);
        QVERIFY(figuresOf(editor).startsWith("That version cannot be read"));

        editor.pick("changes-since", "From this moment on");
        editor.clickItem("terrains", "wall");
        editor.click({5, 0});
        QVERIFY2(figuresOf(editor).contains("blue to flag=;6 → no path=;Cut off=1 cell;") &&
                     figuresOf(editor).startsWith("New errors"),
                 qPrintable(figuresOf(editor)));
    }
};

NAVKILN_TEST_SUITE(AnswerPagesTest)

} // namespace navkiln::test

#include "answer_pages_test.moc"
