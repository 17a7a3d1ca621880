#include "app/editor/workspace/recovery_offer.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QProcess>

namespace navkiln::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    /// Set for the copy of this program that is to be killed: the folder that it works in.
    static constexpr auto doomedVariable = "NAVKILN_TEST_DOOMED_IN";

    static std::string cellar(const std::string& row) {
        return "# The cellar, by hand.\n"
               "navkiln: 1\n"
               "grid: {topology: square4, width: 3, height: 1}\n"
               "terrains:\n"
               "  wall:  {glyph: '#', cost: blocked}   # brick\n"
               "  floor: {glyph: '.', cost: 1}\n"
               "tilesets:\n"
               "  stone: {image: art/stone.png, tile_size: [32, 32]}\n"
               "cells:\n"
               "  0: \"" +
               row + "\"\n";
    }

    static int copiesIn(const QString& home) {
        int count = 0;
        for (QDirIterator files(home + "/recovery", {"level.yaml"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); files.next()) {
            ++count;
        }
        return count;
    }

    /// Starts an editor in another process, and waits until it has autosaved a file and an untitled level.
    static void startDoomedEditor(QProcess& process, const QTemporaryDir& folder) {
        writeFile(folder.filePath("cellar.yaml"), cellar("..."));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(doomedVariable, folder.path());
        environment.insert("TMPDIR", folder.path());
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(), {"recovery_test"});
        QTRY_COMPARE_WITH_TIMEOUT(copiesIn(folder.path()), 2, 60000);
    }

    static void end(QProcess& process) {
        process.kill();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
    }

private slots:
    void initTestCase() {
        if (const QString folder = qEnvironmentVariable(doomedVariable); !folder.isEmpty()) {
            EditorDriver editor(folder);
            QTest::mouseClick(editor.find<QAbstractButton>("Mill Valley"), Qt::LeftButton);
            editor.click({2, 24});
            editor.window().files().open(folder + "/cellar.yaml");
            editor.click({0, 0});
            editor.press({"Ctrl+S"});
            editor.click({2, 0});
            QTest::qWait(120000);
            QFAIL("This editor should have been killed.");
        }
    }

    void workIsRecoveredAfterAKill() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("cellar.yaml");
        QProcess doomed;
        startDoomedEditor(doomed, folder);
        EditorDriver editor(folder.path());
        Workspace& workspace = editor.window().workspace();
        // While the first editor runs, a second is offered nothing.
        offerRecovery(workspace);
        QCOMPARE(workspace.count(), 0);
        end(doomed);
        QCOMPARE(readFile(path), cellar("#.."));

        QString said;
        answerNextMessage(QMessageBox::Cancel, &said);
        offerRecovery(workspace);
        QVERIFY2(said.contains("cellar.yaml") && said.contains("Mill Valley"), qPrintable(said));
        answerNextMessage(QMessageBox::Open);
        offerRecovery(workspace);
        QCOMPARE(workspace.count(), 2);
        QCOMPARE(copiesIn(folder.path()), 2);

        workspace.setCurrentWidget(workspace.tabOf(path));
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(editor.level().tilesets.at(0).image, folder.filePath("art/stone.png").toStdString());
        editor.press({"Ctrl+S"});
        QCOMPARE(readFile(path), cellar("#.#"));
        QTRY_COMPARE(copiesIn(folder.path()), 1);

        editor.press({"Ctrl+W"});
        QCOMPARE(editor.tab().document().path(), "");
        QCOMPARE(editor.level().terrainAt({2, 24}).name, "road");
        QVERIFY(editor.tab().document().original()->text == readFile(":/levels/mill-valley.yaml"));
        answerNextMessage(QMessageBox::Discard);
        editor.press({"Ctrl+W"});
        QTRY_COMPARE(copiesIn(folder.path()), 0);
    }

    void recoveredWorkDoesNotHideANewerFile() {
        const QTemporaryDir folder;
        QProcess doomed;
        startDoomedEditor(doomed, folder);
        end(doomed);
        writeFile(folder.filePath("cellar.yaml"), cellar(".#."));
        EditorDriver editor(folder.path());
        answerNextMessage(QMessageBox::Open);
        offerRecovery(editor.window().workspace());
        editor.window().files().open(folder.filePath("cellar.yaml"));
        QTRY_VERIFY(editor.find<QPushButton>("notice-yes") != nullptr);
        QCOMPARE(editor.row(0), "#.#");
    }

    void theOfferCanBeDiscarded() {
        const QTemporaryDir folder;
        QProcess doomed;
        startDoomedEditor(doomed, folder);
        end(doomed);
        EditorDriver editor(folder.path());
        answerNextMessage(QMessageBox::Discard);
        offerRecovery(editor.window().workspace());
        QCOMPARE(editor.window().workspace().count(), 0);
        QVERIFY(QDir(folder.filePath("recovery")).isEmpty());
    }

    void undoingEveryEditRemovesTheCopy() {
        const QTemporaryDir home;
        EditorDriver editor(home.path());
        const QString path = editor.openText(cellar("..."));
        editor.click({1, 0});
        QTRY_COMPARE_WITH_TIMEOUT(copiesIn(home.path()), 1, 60000);
        QCOMPARE(readFile(path), cellar("..."));
        editor.press({"Ctrl+Z"});
        QTRY_VERIFY(QDir(home.filePath("recovery")).isEmpty());
    }
};

NAVKILN_TEST_SUITE(RecoveryTest)

} // namespace navkiln::test

#include "recovery_test.moc"
