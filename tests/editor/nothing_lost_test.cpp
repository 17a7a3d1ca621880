#include "app/editor/document/baker.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace navkiln::test {

class NothingLostTest : public QObject {
    Q_OBJECT

    static std::string quarry(const std::string& lastRow = "....") {
        return "# The quarry, by hand.\n"
               "navkiln: 1\n"
               "grid:   {topology: square4, width: 4, height: 3}\n"
               "terrains:\n"
               "  wall:  {glyph: '#', cost: blocked}   # solid rock\n"
               "  floor: {glyph: '.', cost: 1.0}\n"
               "markers:\n"
               "  # Only until the crane is modelled.\n"
               "  crane: {at: [3, 0]}\n"
               "  gate: {at: [0, 0]}\n"
               "fields:\n"
               "  out: {goals: [gate]}\n"
               "cells:\n"
               "  0: \"....\"\n"
               "  1: \"....\"\n"
               "  2: \"" +
               lastRow + "\"\n";
    }

    static QString notice(EditorDriver& editor) {
        const auto* label = editor.find<QLabel>("notice-message");
        return label != nullptr ? label->text() : QString();
    }

    static void saveAs(EditorDriver& editor, const QString& path) {
        onNextDialog([path](QDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
        editor.press({"Ctrl+Shift+S"});
    }

private slots:
    void oneCellIsOneLineAndUndoGivesTheFirstFileBack() {
        EditorDriver editor;
        const QString path = editor.openText(quarry());
        editor.click({1, 2});
        editor.press({"Ctrl+S"});
        QCOMPARE(readFile(path), quarry(".#.."));
        // Long enough for the editor to have mistaken its own save for another program's.
        QTest::qWait(800);
        QCOMPARE(editor.find<QLabel>("status-message")->text(), "Saved level.yaml.");
        editor.press({"Ctrl+Z"});
        editor.press({"Ctrl+S"});
        QCOMPARE(readFile(path), quarry());
    }

    void aLostCommentIsAskedAboutOnce() {
        EditorDriver editor;
        const QString path = editor.openText(quarry());
        editor.open().document().edit("Remove", [](Level& level) { level.markers.erase(level.markers.begin()); });
        QString said;
        answerNextMessage(QMessageBox::Cancel, &said);
        editor.press({"Ctrl+S"});
        QVERIFY2(said.contains("Only until the crane is modelled."), qPrintable(said));
        QCOMPARE(readFile(path), quarry());
        answerNextMessage(QMessageBox::Save);
        editor.press({"Ctrl+S"});
        editor.click({1, 2});
        editor.press({"Ctrl+S"});
        QVERIFY(readLevelFile(path).level == editor.level());
    }

    void cancellingAQuitLeavesEveryTabOpen() {
        EditorDriver editor;
        editor.openText(quarry(), "clean.yaml");
        const QString first = editor.openText(quarry(), "first.yaml");
        editor.click({0, 2});
        const QString second = editor.openText(quarry(), "second.yaml");
        editor.click({1, 2});
        const auto quit = [&](QMessageBox::StandardButton forFirst, QMessageBox::StandardButton forSecond) {
            onNextDialog([=](QDialog& dialog) {
                answerNextMessage(forSecond);
                QTest::mouseClick(qobject_cast<QMessageBox*>(&dialog)->button(forFirst), Qt::LeftButton);
            });
            editor.press({"Ctrl+Q"});
        };
        quit(QMessageBox::Discard, QMessageBox::Cancel);
        QCOMPARE(editor.window().workspace().count(), 3);
        QVERIFY(editor.window().isVisible());
        quit(QMessageBox::Discard, QMessageBox::Save);
        QVERIFY(!editor.window().isVisible());
        QCOMPARE(readFile(first), quarry());
        QCOMPARE(readFile(second), quarry(".#.."));
    }

    void aHalfTypedValueCountsAsUnsaved() {
        EditorDriver editor;
        const QString path = editor.openText(quarry());
        auto* name = editor.find<QLineEdit>("Name");
        name->setFocus();
        QTest::keyClicks(name, "Pit");
        answerNextMessage(QMessageBox::Save);
        QTest::mouseClick(editor.find<QToolButton>("close-tab"), Qt::LeftButton);
        QCOMPARE(readLevelFile(path).level.name, "Pit");
    }

    void aChangedFileIsReloadedInTheSameView() {
        EditorDriver editor;
        const QString path = editor.openText(quarry());
        editor.press({"Ctrl+-"});
        const Viewport view = editor.view().viewport();
        writeFile(path, quarry("##.."));
        QTRY_COMPARE(editor.row(2), "##..");
        QVERIFY(QFile::remove(path));
        writeFile(path, "# Newer.\n" + quarry("###."));
        QTRY_COMPARE(editor.row(2), "###.");
        QVERIFY(editor.view().viewport() == view);
        QVERIFY(!editor.window().isWindowModified());

        editor.click({3, 2});
        editor.press({"Ctrl+S"});
        QCOMPARE(readFile(path), "# Newer.\n" + quarry("####"));
        QCOMPARE(QProcess::execute(builtProgram("navkiln"), {"bake", path}), 0);
        QTRY_COMPARE(editor.find<QToolButton>("status-bake")->text(), "Bake is fresh");
        QVERIFY(!editor.window().isWindowModified());
    }

    void aChangeDuringAStrokeWaitsAndThenAsks() {
        EditorDriver editor;
        const QString path = editor.openText(quarry());
        QTest::mousePress(&editor.view(), Qt::LeftButton, {}, editor.pixelOf({0, 2}));
        writeFile(path, quarry("...#"));
        QTest::qWait(800);
        QCOMPARE(notice(editor), "");
        QTest::mouseRelease(&editor.view(), Qt::LeftButton, {}, editor.pixelOf({1, 2}));
        QTRY_VERIFY(notice(editor).contains("unsaved edits"));
        QCOMPARE(editor.row(2), "##..");
        QTest::mouseClick(editor.find<QPushButton>("notice-yes"), Qt::LeftButton);
        QCOMPARE(editor.row(2), "...#");
        QVERIFY(!editor.window().isWindowModified());
        editor.press({"Ctrl+Z"});
        QCOMPARE(editor.row(2), "##..");
    }

    void neitherSaveNorBakeOverwritesAChangeUnasked() {
        EditorDriver editor;
        const QString path = editor.openText(quarry());
        editor.click({0, 2});
        writeFile(path, quarry("...#"));
        for (const char* keys : {"Ctrl+S", "Ctrl+B"}) {
            QString said;
            answerNextMessage(QMessageBox::Cancel, &said);
            editor.press({keys});
            QTRY_VERIFY(said.contains("another program"));
            QCOMPARE(readFile(path), quarry("...#"));
        }
        QTRY_VERIFY(!notice(editor).isEmpty());
        QTest::mouseClick(editor.find<QPushButton>("notice-no"), Qt::LeftButton);
        answerNextMessage(QMessageBox::Save);
        editor.press({"Ctrl+S"});
        QVERIFY(readFile(path).starts_with(quarry("#...")));
    }

    void aBrokenOrDeletedFileLosesNothing() {
        EditorDriver editor;
        const QString path = editor.openText(quarry("#..."));
        writeFile(path, "navkiln: 1\n<<<<<<< ours\n");
        QTRY_VERIFY(notice(editor).contains("level.yaml:2: "));
        QVERIFY(editor.window().isWindowModified());
        writeFile(path, quarry("#..."));
        QTRY_VERIFY(!editor.window().isWindowModified());
        QCOMPARE(notice(editor), "");

        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(notice(editor).contains("deleted"));
        editor.press({"Ctrl+S"});
        QCOMPARE(readFile(path), quarry("#..."));
        QCOMPARE(notice(editor), "");
    }

    void saveAsRefusesThePathOfAnotherTab() {
        EditorDriver editor;
        const QString other = editor.openText(quarry(), "other.yaml");
        const QString path = editor.openText(quarry("#..."));
        // With the file gone, the file dialog asks nothing of its own.
        QVERIFY(QFile::remove(other));
        QString said;
        answerNextMessage(QMessageBox::Ok, &said);
        saveAs(editor, other);
        QVERIFY2(said.contains("another tab"), qPrintable(said));
        QCOMPARE(editor.tab().document().path(), path);
        saveAs(editor, editor.pathOf("copy.yaml"));
        QCOMPARE(readFile(editor.pathOf("copy.yaml")), quarry("#..."));
    }

    void anEditDuringASaveStaysUnsaved() {
        EditorDriver editor;
        const QString path = editor.openText(quarry());
        editor.click({0, 2});
        QVERIFY(editor.window().files().save(editor.tab()));
        editor.open().document().edit("Paint", [](Level& level) { level.cells.set({1, 2}, 0); });
        QVERIFY(editor.tab().saver().isBusy());
        editor.settle();
        QCOMPARE(readFile(path), quarry("#..."));
        QVERIFY(editor.window().isWindowModified());

        // The level as it was opened is no longer what the file holds.
        editor.press({"Ctrl+Z"});
        editor.press({"Ctrl+Z"});
        QVERIFY(editor.window().isWindowModified());
    }

    void closingWaitsForEverySave() {
        EditorDriver editor;
        const QString path = editor.openText(quarry());
        for (const int x : {0, 1, 2}) {
            editor.open().document().edit("Paint", [x](Level& level) { level.cells.set({x, 2}, 0); });
            QVERIFY(editor.window().files().save(editor.tab()));
        }
        QVERIFY(editor.window().close());
        QCOMPARE(readFile(path), quarry("###."));
    }

    void aFailedSaveIsShownAndStopsTheClose() {
        EditorDriver editor;
        QVERIFY(QDir().mkdir(editor.pathOf("gone")));
        editor.openText(quarry(), "gone/level.yaml");
        editor.click({0, 2});
        QVERIFY(QDir(editor.pathOf("gone")).removeRecursively());
        writeFile(editor.pathOf("gone"), "A file, where the folder was.");
        QString said;
        answerNextMessage(QMessageBox::Ok, &said);
        QVERIFY(editor.window().files().save(editor.tab()));
        QVERIFY(!editor.window().close());
        QVERIFY2(said.contains("could not be saved"), qPrintable(said));
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(editor.row(2), "#...");
    }

    void aTabClosesDuringItsBake() {
        Level level = levelFromRows(std::vector(1000, std::string(1000, '.')));
        level.markers = {{.name = "home", .at = {0, 0}}};
        level.fields = {{.name = "back", .goals = {"home"}}};
        EditorDriver editor;
        const QString path = editor.openLevel(level);
        QTest::keyClick(&editor.view(), Qt::Key_B, Qt::ControlModifier);
        QVERIFY(editor.open().baker().isBusy());
        QTest::keyClick(&editor.view(), Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(editor.window().workspace().count(), 0);
        LatestJob::waitForAll();
        QCoreApplication::processEvents();
        QVERIFY(readLevelFile(path).bake == nullptr);
    }

    void aBakeFailureWaitsForTheEndOfAStroke() {
        Level level = levelFromRows({"..#..", "..#.."});
        level.markers = {{.name = "here", .at = {0, 0}}, {.name = "there", .at = {4, 0}}};
        level.routes = {{.name = "errand", .via = {"here", "there"}}};
        EditorDriver editor;
        editor.openLevel(level);
        QString said;
        answerNextMessage(QMessageBox::Ok, &said);
        QTest::keyClick(&editor.view(), Qt::Key_B, Qt::ControlModifier);
        QTest::mousePress(&editor.view(), Qt::LeftButton, {}, editor.pixelOf({1, 1}));
        editor.settle();
        QCOMPARE(said, "");
        QTest::mouseRelease(&editor.view(), Qt::LeftButton, {}, editor.pixelOf({3, 1}));
        QTRY_VERIFY(said.contains("errand"));
        QCOMPARE(editor.row(1), ".....");
    }
};

NAVKILN_TEST_SUITE(NothingLostTest)

} // namespace navkiln::test

#include "nothing_lost_test.moc"
