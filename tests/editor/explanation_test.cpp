#include "app/editor/canvas/edit_canvas.h"
#include "core/level/edits/edits.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void replaysASoftlockUntilItIsFixed() {
        EditorDriver editor;
        editor.openSample("sunken-crypt.yaml");
        QVERIFY(editor.problem("check-passed") != nullptr);
        editor.open().document().edit("Remove",
                                      [](Level& level) { removeEntry(level, {Section::Markers, "iron-key-2"}); });
        ProblemRow* softlock = editor.problem("softlock");
        const FindingExplanation& shown = editor.find<EditCanvas>()->explanation();
        QTest::mouseClick(editor.find<QToolButton>("play", softlock), Qt::LeftButton);
        QTRY_VERIFY(shown.step() > 1U);
        QVERIFY(shown.finding()->walk.cells.back() == Cell(21, 7));

        QTest::mouseClick(editor.find<QPushButton>("fix", softlock), Qt::LeftButton);
        QVERIFY(editor.problem("softlock") == nullptr && !shown.finding());
    }

    void acceptsAFindingWithAReason() {
        EditorDriver editor;
        Level level = levelFromRows({"..#."});
        level.markers = {{.name = "in", .kind = MarkerKind::Spawn}};
        editor.openLevel(level);
        onNextDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "only scenery");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.chooseFromMenu(editor.find<QToolButton>("more", editor.problem("island")), "Accept this finding…");
        QVERIFY(editor.problem("island") == nullptr);
        QTest::keyClick(editor.find<QCheckBox>("set-aside"), Qt::Key_Space);
        QVERIFY(editor.problem("island")->finding().severity == Severity::Note);
        editor.clickItem("contents", "island");
        editor.type("Reason", "for the birds");
        QCOMPARE(editor.level().accepted.at(0).reason, "for the birds");
    }
};

NAVKILN_TEST_SUITE(ExplanationTest)

} // namespace navkiln::test

#include "explanation_test.moc"
