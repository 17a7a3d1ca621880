#include "app/editor/exchange/exchange_commands.h"
#include "app/editor/exchange/import_dialog.h"
#include "app/render/painters/picture.h"
#include "core/formats/export/exporters.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

#include <QMenu>

namespace navkiln::test {

class ImportDialogTest : public QObject {
    Q_OBJECT

    SourceFolder folder_;

    static void enter(QLineEdit* box, const QString& words) {
        box->selectAll();
        QTest::keyClicks(box, words);
        QTest::keyClick(box, Qt::Key_Return);
    }

    static void confirm(QDialog& dialog) {
        QTest::mouseClick(dialog.findChild<QPushButton*>("import"), Qt::LeftButton);
    }

private slots:
    void initTestCase() { folder_.writeImage("art.png", {64, 64}, 0xFF336699); }

    void mapsATileAndReimportsWithThatMapping() {
        EditorDriver editor;
        onNextDialog([](QDialog& dialog) {
            auto* preview = dialog.findChild<ImportPreview*>();
            QTest::mouseClick(preview, Qt::LeftButton, {}, preview->viewport().centre({1, 0}).toPoint());
            enter(dialog.findChild<QComboBox*>("terrain")->lineEdit(), "sand");
            enter(dialog.findChild<QLineEdit*>("cost"), "4");
            confirm(dialog);
        });
        editor.window().files().open(folder_.write("a.tmx", tmx(tmxTileset() + tmxLayer("ground", "1,2,1,1,1,2"))));
        QCOMPARE(costsOf(editor.level()), "1 4 1|1 1 4");
        QVERIFY(editor.tab().document().isModified() && editor.problem("source-changed") == nullptr);

        folder_.write("a.tmx", tmx(tmxTileset() + tmxLayer("ground", "2,2,2,1,1,1")));
        editor.open().document().edit("Name", [](Level& level) { level.name = "Dunes"; });
        onNextDialog(confirm);
        QTest::mouseClick(editor.find<QPushButton>("fix", editor.problem("source-changed")), Qt::LeftButton);
        QTRY_COMPARE(costsOf(editor.level()), "4 4 4|1 1 1");
        QCOMPARE(editor.level().name, "Dunes");
        editor.press({"Ctrl+Z"});
        QCOMPARE(costsOf(editor.level()), "1 4 1|1 1 4");
    }

    void aClickMakesARuleThatIsSavedWithTheImport() {
        EditorDriver editor;
        const QString rules = folder_.path("ours.yaml");
        QString notes;
        onNextDialog([&](QDialog& dialog) {
            dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
            auto* tree = dialog.findChild<QTreeWidget*>("subjects");
            QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                              tree->visualItemRect(tree->findItems("weight", Qt::MatchRecursive).value(0)).center());
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu != nullptr);
            const QList<QAction*> actions = menu->actions();
            QTest::mouseClick(
                menu, Qt::LeftButton, {},
                menu->actionGeometry(*std::ranges::find(actions, "Costs this much", &QAction::text)).center());
            notes = dialog.findChild<QPlainTextEdit*>("notes")->toPlainText();

            onNextDialog([&](QDialog& save) {
                save.findChild<QLineEdit*>("fileNameEdit")->setText(rules);
                save.accept();
            });
            confirm(dialog);
        });
        editor.window().files().open(
            folder_.write("a.tmx", tmx(tmxTileset("<tile id='1'>" + tmxProperties({{"weight", "4"}}) + "</tile>") +
                                       tmxLayer("ground", "1,2,1,1,1,2"))));
        QVERIFY2(!notes.contains("weight"), qPrintable(notes));
        QCOMPARE(costsOf(editor.level()), "1 4 1|1 1 4");
        QCOMPARE(editor.level().source->rules, rules.toStdString());
        QCOMPARE(readMapping(rules).rules.size(), 1U);
    }

    void saysThatAReimportUndoesAMove() {
        EditorDriver editor;
        Level level =
            folder_.imported("a.tmx", tmx("<objectgroup><object id='1' name='inn' x='8' y='8'/></objectgroup>")).level;
        level.markers[0].at = {2, 1};
        editor.openLevel(level);
        QString notes;
        onNextDialog([&](QDialog& dialog) {
            notes = dialog.findChild<QPlainTextEdit*>("notes")->toPlainText();
            dialog.reject();
        });
        reimportWithDialog(editor.window(), editor.open());
        QVERIFY2(notes.contains("goes back to where the source has it: the marker inn"), qPrintable(notes));
        QVERIFY(editor.level().markers[0].at == Cell(2, 1));
    }

    void asksBeforeAnExportReplacesAnotherFile() {
        EditorDriver editor;
        editor.openLevel(folder_.imported("a.txt", ".#.").level);
        const QString picture = editor.pathOf("out.terrains.png");
        writeFile(picture, "mine");
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Save}) {
            QString said;
            onNextDialog([&](QDialog& dialog) {
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(editor.pathOf("out.tmx"));
                answerNextMessage(answer, &said);
                dialog.accept();
            });
            exportWithDialog(editor.window(), editor.open());
            QVERIFY2(said.contains("out.terrains.png"), qPrintable(said));
            QCOMPARE(readFile(picture) == "mine", answer == QMessageBox::Cancel);
            QCOMPARE(QFile::exists(editor.pathOf("out.tmx")), answer == QMessageBox::Save);
        }
    }

    void importsATiledMapThatHasLostItsNavkilnProperty() {
        EditorDriver editor;
        const Level level = readLevelFile(":/levels/twin-forts.yaml").level;
        const QString path = editor.pathOf("forts.tmx");
        exportLevel({level, nullptr, path});
        writeFile(path,
                  QString::fromStdString(readFile(path)).replace("name=\"navkiln\"", "name=\"notes\"").toStdString());
        onNextDialog([](QDialog& dialog) {
            takePicture(dialog, "import");
            confirm(dialog);
        });
        editor.window().files().open(path);
        QCOMPARE(costsOf(editor.level()), costsOf(level));
    }

    void paintsTheDiamondUnderThePointer() {
        EditorDriver editor;
        editor.openLevel(folder_
                             .imported("a.tmx", tmx(tmxTileset() + tmxLayer("walls", "1,0,0,0,0,0"),
                                                    "orientation='isometric' width='3' height='2'"))
                             .level);
        QVERIFY(editor.pixelOf({2, 0}).x() > editor.pixelOf({0, 0}).x() &&
                editor.pixelOf({0, 1}).x() < editor.pixelOf({0, 0}).x());
        editor.clickItem("terrains", "wall");
        editor.click({2, 1});
        QCOMPARE(costsOf(editor.level()), "# 1 1|1 1 #");
    }

    void aTallTileStandsOnItsCell() {
        const Level level = folder_
                                .imported("a.tmx", tmx("<tileset firstgid='1' name='t' tilewidth='16' "
                                                       "tileheight='32'><image source='art.png'/></tileset>" +
                                                       tmxLayer("a", "0,0,0,0,1,0")))
                                .level;
        const QImage picture = drawPicture(level, {.cellPixels = 16});
        QVERIFY(picture.pixel(24, 1) == 0xFF336699 && picture.pixel(24, 30) == 0xFF336699 &&
                picture.pixel(14, 24) != 0xFF336699);
    }
};

NAVKILN_TEST_SUITE(ImportDialogTest)

} // namespace navkiln::test

#include "import_dialog_test.moc"
