#include "tests/editor/editor_driver.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QMimeData>

namespace navkiln::test {

class WindowTest : public QObject {
    Q_OBJECT

    static Level court() { return levelFromRows({"####", "####"}); }

    static QAction& action(EditorDriver& editor, const char* name) {
        return *editor.window().findChild<QAction*>(name);
    }

    static void search(EditorDriver& editor, const QString& words, const QList<Qt::Key>& keys = {Qt::Key_Return}) {
        onNextDialog([=](QDialog& dialog) {
            auto* query = dialog.findChild<QLineEdit*>();
            QTest::keyClicks(query, words);
            for (const Qt::Key key : keys) {
                QTest::keyClick(query, key);
            }
        });
        editor.press({"Ctrl+Shift+P"});
    }

    /// Opens the shortcuts dialog on the action that `words` finds.
    static void rebind(EditorDriver& editor, const QString& words, const std::function<void(QDialog&)>& use) {
        onNextDialog([=](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("query"), words);
            use(dialog);
            QTest::mouseClick(dialog.findChild<QPushButton*>("done"), Qt::LeftButton);
        });
        action(editor, "shortcuts").trigger();
    }

private slots:
    void theWelcomeViewOpensAnUntitledCopyOfASample() {
        EditorDriver editor;
        QVERIFY(editor.find<QDockWidget>() == nullptr);
        QTest::mouseClick(editor.find<QAbstractButton>("Mill Valley"), Qt::LeftButton);
        QVERIFY(editor.find<QWidget>("welcome") == nullptr);
        QVERIFY(editor.find<QDockWidget>("terrains-dock") != nullptr);
        QCOMPARE(editor.window().windowTitle(), "Mill Valley[*] – Navkiln");
        onNextDialog([&](QDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(editor.pathOf("mine.yaml"));
            QTest::keyClick(name, Qt::Key_Return);
        });
        editor.press({"Ctrl+S"});
        QVERIFY(readFile(editor.pathOf("mine.yaml")) == readFile(":/levels/mill-valley.yaml"));

        QTest::mouseClick(editor.find<QToolButton>("close-tab"), Qt::LeftButton);
        QVERIFY(editor.find<QDockWidget>() == nullptr);
        QTest::mouseClick(editor.find<QPushButton>("recent-file"), Qt::LeftButton);
        QTRY_COMPARE(editor.window().windowTitle(), "mine.yaml[*] – Navkiln");
    }

    void theNextRunRemembersDocksThemeAndRecentFiles() {
        const QTemporaryDir home;
        writeFile(home.filePath("court.yaml"), levelText(court(), nullptr, {}, nullptr).text);
        {
            EditorDriver editor(home.path());
            editor.window().files().open(home.filePath("court.yaml"));
            QTest::mouseClick(editor.find<QToolButton>("close-dock", editor.find<QDockWidget>("minimap-dock")),
                              Qt::LeftButton);
            search(editor, "theme light");
            editor.window().resize(editor.window().width(), 611);
            editor.press({"Ctrl+Q"});
        }
        {
            const EditorDriver stranger;
            QVERIFY(QApplication::palette().window().color().lightness() < 128);
        }
        EditorDriver editor(home.path());
        QCOMPARE(MainWindow().height(), 611);
        QVERIFY(QApplication::palette().window().color().lightness() > 128);
        search(editor, "recent court");
        QVERIFY(editor.level() == court());
        QVERIFY(editor.find<QDockWidget>("inspector-dock") != nullptr);
        QVERIFY(editor.find<QDockWidget>("minimap-dock") == nullptr);
        search(editor, "reset layout");
        QVERIFY(editor.find<QDockWidget>("minimap-dock") != nullptr);
    }

    void itFitsASmallScreenAndTabbedDocksHaveOneTitle() {
        EditorDriver editor;
        editor.openSample("bastion-defence.yaml");
        QVERIFY(editor.window().minimumSizeHint().width() <= 1280);
        QVERIFY(editor.window().minimumSizeHint().height() <= 640);
        QVERIFY(editor.view().width() > 800 && editor.view().height() > 400);
        QTRY_COMPARE(editor.find<QDockWidget>("contents-dock")->widget()->y(), 0);
        QVERIFY(editor.find<QDockWidget>("inspector-dock")->widget()->y() > 0);
    }

    void droppedFilesOpenAndTheKeyboardTurnsTheirTabs() {
        EditorDriver editor;
        QList<QUrl> urls;
        for (const char* name : {"a.yaml", "b.yaml", "c.yaml"}) {
            writeFile(editor.pathOf(name), levelText(court(), nullptr, {}, nullptr).text);
            urls << QUrl::fromLocalFile(editor.pathOf(name));
        }
        QMimeData files;
        files.setUrls(urls);
        // Newer releases of Qt want a QPointF, which 6.4 does not take.
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &files, {}, {});)
        QCoreApplication::sendEvent(&editor.window(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent drop(QPoint(400, 300), Qt::CopyAction, &files, {}, {});
        QCoreApplication::sendEvent(&editor.window(), &drop);
        QTRY_COMPARE(editor.window().workspace().count(), 3);
        editor.press({"Ctrl+Tab"});
        QCOMPARE(editor.tab().document().title(), "a.yaml");
        editor.press({"Ctrl+Shift+Tab"});
        QCOMPARE(editor.tab().document().title(), "c.yaml");
    }

    void theMinimapFollowsPaintingAndMovesTheView() {
        EditorDriver editor;
        editor.openLevel(levelFromRows(std::vector(15, std::string(15, '#'))));
        QWidget* minimap = editor.tab().panel("minimap");
        const auto middleColor = [&] { return minimap->grab().toImage().pixel(minimap->rect().center()); };
        const QRgb wall = middleColor();
        editor.click({7, 7});
        QTRY_VERIFY(middleColor() != wall);

        const QImage whole = minimap->grab().toImage();
        for (int step = 0; step < 4; ++step) {
            editor.press({"Ctrl++"});
        }
        QVERIFY(minimap->grab().toImage() != whole);
        const auto middleCell = [&] { return editor.view().viewport().cellAt(editor.view().rect().center()); };
        QTest::mousePress(minimap, Qt::LeftButton, {}, minimap->rect().center() + QPoint(30, 30));
        QVERIFY(middleCell().x > 8 && middleCell().y > 8);
        QTest::mouseMove(minimap, minimap->rect().center());
        QTest::mouseRelease(minimap, Qt::LeftButton);
        QVERIFY(middleCell() == Cell(7, 7));
    }

    void undoAndRedoNameTheirStep() {
        EditorDriver editor;
        editor.openLevel(court());
        editor.click({0, 0});
        const QString step = editor.tab().document().undoStack().undoText();
        QCOMPARE(action(editor, "undo").toolTip(), "Undo " + step + " (Ctrl+Z)");
        editor.press({"Ctrl+Z"});
        QCOMPARE(action(editor, "undo").text(), "&Undo");
        QCOMPARE(action(editor, "redo").text(), "&Redo " + step);
        editor.press({"Ctrl+Y"});
        QCOMPARE(editor.row(0), ".###");
    }

    void actionsAreFoundByTyping() {
        EditorDriver editor;
        editor.openLevel(court());
        search(editor, "GRID show");
        QVERIFY(editor.open().choices().showGrid);
        search(editor, "view overlay", {Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(editor.open().choices().overlay.kind, overlayKinds().front().name);
        const Choices before = editor.open().choices();
        search(editor, "no such thing", {Qt::Key_Return, Qt::Key_Escape});
        QVERIFY(editor.open().choices() == before);
    }

    void shortcutsAreReboundRememberedAndReset() {
        const QTemporaryDir home;
        {
            EditorDriver editor(home.path());
            rebind(editor, "show grid", [&](QDialog& dialog) {
                QTest::keyClick(dialog.findChild<QKeySequenceEdit*>(), Qt::Key_B, Qt::ControlModifier);
                QVERIFY(dialog.findChild<QLabel*>("advice")->text().contains("in use by “Bake”"));
                QCOMPARE(action(editor, "grid").shortcut(), QKeySequence("Ctrl+G"));
                QTest::mouseClick(dialog.findChild<QPushButton*>("reassign"), Qt::LeftButton);
            });
        }
        EditorDriver editor(home.path());
        editor.openLevel(court());
        editor.press({"Ctrl+B"});
        QVERIFY(editor.open().choices().showGrid);
        QCOMPARE(action(editor, "grid").toolTip(), "Show Grid (Ctrl+B)");
        QCOMPARE(action(editor, "bake").toolTip(), "Bake");
        rebind(editor, "show grid",
               [](QDialog& dialog) { QTest::mouseClick(dialog.findChild<QPushButton*>("reset"), Qt::LeftButton); });
        editor.press({"Ctrl+G"});
        QVERIFY(!editor.open().choices().showGrid);
        rebind(editor, {},
               [](QDialog& dialog) { QTest::mouseClick(dialog.findChild<QPushButton*>("reset-all"), Qt::LeftButton); });
        QCOMPARE(action(editor, "bake").toolTip(), "Bake (Ctrl+B)");
    }

    void noTwoActionsShareAKey() {
        EditorDriver editor;
        QSet<QKeySequence> taken;
        for (const QAction* each : editor.window().actions()) {
            for (const QKeySequence& key : each->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                taken << key;
            }
        }
    }
};

NAVKILN_TEST_SUITE(WindowTest)

} // namespace navkiln::test

#include "window_test.moc"
