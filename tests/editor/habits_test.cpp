#include "core/level/edits/new_level.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QListView>
#include <QSpinBox>
#include <QTextBlock>
#include <QTextBrowser>

namespace navkiln::test {

class HabitsTest : public QObject {
    Q_OBJECT

    static Level meadow() { return newLevel(Topology::Square8, 12, 8); }

private slots:
    void terrainsTilesAndLayersAreAllInSightOnASmallScreen() {
        EditorDriver editor;
        editor.window().resize(1366, 728);
        editor.openLevel(meadow());
        for (const char* name : {"terrains", "tiles", "layers", "minimap", "contents", "inspector", "problems"}) {
            QTRY_VERIFY2(editor.tab().panel(name)->visibleRegion().boundingRect().height() >= 60, name);
        }
    }

    void theHistoryGoesBackAndForward() {
        EditorDriver editor;
        editor.openLevel(meadow());
        std::vector<Level> levels{editor.level()};
        for (const Cell cell : {Cell{1, 1}, {3, 3}, {5, 5}}) {
            editor.click(cell);
            levels.push_back(editor.level());
        }
        editor.window().findChild<QDockWidget*>("history-dock")->raise();
        auto* steps = editor.find<QListView>("history");
        QCOMPARE(steps->model()->rowCount(), 4);
        for (const int step : {1, 0, 3}) {
            QTest::mouseClick(steps->viewport(), Qt::LeftButton, {},
                              steps->visualRect(steps->model()->index(step, 0)).center());
            QVERIFY(editor.level() == levels[step]);
        }
    }

    void resizeIsInTheMenuAndShowsItsResult() {
        EditorDriver editor;
        Level level = meadow();
        level.terrains[1].color = 0xFF00FF;
        editor.openLevel(level);
        editor.press({"Ctrl+Shift+R"});
        auto* preview = editor.find<QWidget>("resize-preview");
        editor.pick("fill", QString::fromStdString(level.terrains[1].name));
        const auto colorAtRight = [preview] {
            return preview->grab().toImage().pixel(preview->width() * 3 / 4, preview->height() / 2);
        };
        QVERIFY(colorAtRight() != 0xFFFF00FF);
        auto* width = editor.find<QSpinBox>("width");
        width->selectAll();
        QTest::keyClicks(width, "30");
        QCOMPARE(colorAtRight(), 0xFFFF00FF);
        QTest::keyClick(width, Qt::Key_Return);
        QCOMPARE(editor.level().cells.at({29, 0}), 1);
    }

    void theManualFollowsLinksAndFindsWords() {
        EditorDriver editor;
        editor.press({"F1"});
        auto* manual = editor.find<QWidget>("manual");
        auto* page = editor.find<QTextBrowser>({}, manual);
        QVERIFY(page->toPlainText().startsWith("The editor"));
        emit page->anchorClicked(QUrl("worlds.md#in-the-editor"));
        QCOMPARE(page->textCursor().block().text(), "In the editor");
        auto* search = editor.find<QLineEdit>({}, manual);
        QTest::keyClicks(search, "standing stones");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(page->source().fileName(), "tilesets.md");
        QCOMPARE(page->textCursor().selectedText(), "standing stones");
    }

    // NEXT
};

NAVKILN_TEST_SUITE(HabitsTest)

} // namespace navkiln::test

#include "habits_test.moc"
