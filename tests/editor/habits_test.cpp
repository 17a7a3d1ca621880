#include "core/level/edits/new_level.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QListWidget>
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
            const QWidget* panel = editor.tab().panel(name);
            QTRY_VERIFY2(panel->height() >= 60, name);
            const QPoint middle = panel->mapTo(&editor.window(), panel->rect().center());
            QVERIFY2(panel->isAncestorOf(editor.window().childAt(middle)), name);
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
        QVERIFY(page->toPlainText().startsWith("The Navkiln manual"));
        const QListWidget* list = editor.find<QListWidget>({}, manual);
        QCOMPARE(list->item(1)->text(), "Design");
        QCOMPARE(list->findItems("    ", Qt::MatchStartsWith).size() + 1, QDir(":/docs").entryList({"*.md"}).size());
        emit page->anchorClicked(QUrl("worlds.md#in-the-editor"));
        QCOMPARE(page->textCursor().block().text(), "In the editor");
        emit page->anchorClicked(QUrl("csharp.md"));
        // The program is set apart from the commands above it, and its own lines are not.
        QVERIFY(page->document()->find("using Navkiln;").blockFormat().topMargin() > 0);
        QCOMPARE(page->document()->find("using Crowd").blockFormat().topMargin(), 0);
        auto* search = editor.find<QLineEdit>({}, manual);
        QTest::keyClicks(search, "standing stones");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(page->source().fileName(), "tilesets.md");
        QCOMPARE(page->textCursor().selectedText(), "standing stones");
    }

    void theDieScattersThePickedTiles() {
        EditorDriver editor;
        editor.openLevel(meadow());
        editor.open().choose([](Choices& choices) { choices.holdTiles({"meadow", 2, {8, 9, 10, 11}}); });
        QTest::mouseClick(editor.find<QToolButton>("dice"), Qt::LeftButton);
        editor.drag({{0, 2}, {11, 2}, {11, 3}, {0, 3}});
        const SharedGrid<Tile>& tiles = editor.level().tileLayers.back().tiles;
        std::set<int> used;
        int repeats = 0;
        forEachCell(editor.level().grid.bounds(), [&](Cell cell) {
            QCOMPARE(!tiles.at(cell).empty(), cell.y == 2 || cell.y == 3);
            if (!tiles.at(cell).empty()) {
                used.insert(tiles.at(cell).index());
                repeats += tiles.at(cell) == tiles.at({(cell.x + 2) % 12, cell.y}) ? 1 : 0;
            }
        });
        QCOMPARE(used, (std::set{8, 9, 10, 11}));
        QVERIFY(repeats < 16);
    }

    void oneLayerMovesAloneWithWhatItsTilesPaint() {
        EditorDriver editor;
        Level level = meadow();
        constexpr int boulder = 15;
        level.tileLayers.insert(level.tileLayers.begin(), {.name = "flowers", .tiles = {12, 8}});
        level.tileLayers.front().tiles.set({2, 2}, {0, 8});
        level.markers = {{"well", {1, 1}}};
        level.cells.set({1, 2}, 1);
        editor.openLevel(level);
        editor.open().choose([&](Choices& choices) {
            choices.holdTiles({"meadow", 1, {boulder}});
            choices.layer = level.tileLayers.back().name;
        });
        editor.click({2, 2});
        editor.press({"R"});
        editor.pick("moved", "Move this layer");
        editor.drag({{1, 1}, {3, 3}});
        editor.drag({{2, 2}, {7, 2}});
        level.tileLayers.back().tiles.set({7, 2}, {0, boulder});
        level.cells.set({7, 2}, static_cast<std::uint8_t>(indexOfNamed(level.terrains, "obstacle")));
        level.ground.set(level.grid.bounds(), {7, 2}, 0);
        QVERIFY(editor.level() == level);
    }
};

NAVKILN_TEST_SUITE(HabitsTest)

} // namespace navkiln::test

#include "habits_test.moc"
