#include "app/editor/tools/tool_kinds.h"
#include "core/level/edits/art_edits.h"
#include "core/level/edits/new_entry.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class ToolsTest : public QObject {
    Q_OBJECT

    using Rows = std::vector<std::string>;

    static Level lawn(const Rows& rows = Rows(5, "........")) {
        Level level = levelFromRows(rows);
        addTileset(level, builtinTileset(Topology::Square8));
        level.tilesets[0].terrains = {{5, "road"}};
        return level;
    }

    static QString mapOf(EditorDriver& editor) {
        QStringList rows;
        for (int y = 0; y < editor.level().grid.height; ++y) {
            rows << QString::fromStdString(editor.row(y));
        }
        return rows.join(' ');
    }

    static void holdTiles(EditorDriver& editor, int columns, const std::vector<int>& tiles) {
        editor.open().choose(
            [&](Choices& choices) { choices.holdTiles({editor.level().tilesets[0].name, columns, tiles}); });
    }

    static Tile tileAt(EditorDriver& editor, Cell cell) { return editor.level().tileLayers[0].tiles.at(cell); }

    static void pressOnCanvas(EditorDriver& editor, const char* key) {
        editor.view().setFocus();
        editor.press({key});
    }

private slots:
    void theBrushHasASizeAShapeAndALine() {
        EditorDriver editor;
        editor.openLevel(lawn());
        editor.clickItem("terrains", "mud");
        editor.click({0, 0});
        editor.click({7, 0}, Qt::LeftButton, Qt::ShiftModifier);
        editor.press({"]"});
        editor.press({"]"});
        QTest::mouseClick(editor.find<QToolButton>("brush-shape"), Qt::LeftButton);
        editor.click({2, 3});
        QCOMPARE(mapOf(editor), "~~~~~~~~ ........ .~~~.... .~~~.... .~~~....");
        pressOnCanvas(editor, "E");
        editor.type("brush-size", "1");
        editor.drag({{2, 0}, {2, 4}});
        QCOMPARE(mapOf(editor), "~~.~~~~~ ........ .~.~.... .~.~.... .~.~....");
    }

    void shapesAreFilledOrOutlined() {
        EditorDriver editor;
        editor.openLevel(lawn());
        editor.clickItem("terrains", "wall");
        pressOnCanvas(editor, "P");
        editor.pick("hollow", "Outline");
        editor.drag({{0, 0}, {7, 4}, {3, 2}});
        QCOMPARE(mapOf(editor), "####.... #..#.... ####.... ........ ........");
        pressOnCanvas(editor, "Ctrl+Z");
        QCOMPARE(editor.row(0), "........");
        editor.pick("hollow", "Filled");
        pressOnCanvas(editor, "P");
        editor.drag({{1, 0}, {5, 1}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(mapOf(editor), "..###... .#####.. .#####.. .#####.. ..###...");
    }

    void mirrorPaintingRepeatsAndFlips() {
        EditorDriver editor;
        editor.openLevel(lawn());
        editor.clickItem("terrains", "mud");
        editor.pick("mirror", "Four ways");
        editor.drag({{0, 0}, {1, 0}});
        QCOMPARE(mapOf(editor), "~~....~~ ........ ........ ........ ~~....~~");
        editor.pick("mirror", "Left, right");
        holdTiles(editor, 1, {9});
        editor.click({2, 2});
        QVERIFY(tileAt(editor, {2, 2}) == Tile(0, 9) && tileAt(editor, {5, 2}) == Tile(0, 9, Tile::Horizontal));
        editor.pick("mirror", "Top, bottom");
        holdTiles(editor, 1, {7, 8});
        editor.click({3, 0});
        QVERIFY(tileAt(editor, {3, 3}) == Tile(0, 7) && tileAt(editor, {3, 4}) == Tile(0, 8));
    }

    void tilesCarryTerrainAndTheEraserTakesBoth() {
        EditorDriver editor;
        editor.openLevel(lawn({"~.......", "........"}));
        holdTiles(editor, 2, {4, 5});
        editor.drag({{0, 0}, {5, 0}});
        QCOMPARE(editor.row(0), "~=.=.=..");
        QVERIFY(tileAt(editor, {4, 0}) == Tile(0, 4));
        pressOnCanvas(editor, "E");
        editor.drag({{0, 0}, {2, 0}});
        QCOMPARE(editor.row(0), "~..=.=..");
        QVERIFY(tileAt(editor, {0, 0}).empty());
        pressOnCanvas(editor, "F");
        editor.click({0, 1});
        QCOMPARE(editor.row(1), ".=.=.=.=");
    }

    void aLockedLayerTakesNoPaint() {
        Level level = lawn();
        level.tileLayers[0].locked = true;
        EditorDriver editor;
        editor.openLevel(level);
        QString said;
        connect(&editor.open(), &OpenLevel::announced, this, [&](const QString& message) { said = message; });
        holdTiles(editor, 1, {5});
        editor.drag({{0, 0}, {3, 3}});
        QVERIFY(editor.level() == level);
        QVERIFY2(said.contains("locked"), qPrintable(said));
    }

    void theRightButtonPicksAndTakesAStampThatTurns() {
        Level level = lawn({"#~......", "=.......", "........", "........"});
        level.tileLayers[0].tiles.set({7, 3}, Tile(0, 9, Tile::Vertical));
        EditorDriver editor;
        editor.openLevel(level);
        editor.click({1, 0}, Qt::RightButton);
        QCOMPARE(editor.open().choices().terrain, "mud");
        editor.click({7, 3}, Qt::RightButton);
        editor.click({6, 3});
        QVERIFY(tileAt(editor, {6, 3}) == Tile(0, 9, Tile::Vertical));

        editor.drag({{0, 0}, {1, 1}}, Qt::RightButton);
        editor.press({"X"});
        editor.click({4, 0});
        editor.press({"X"});
        editor.press({"Y"});
        editor.click({0, 3});
        editor.press({"Y"});
        editor.press({"Z"});
        editor.click({7, 0});
        QCOMPARE(mapOf(editor), "#~.~#.=# =...=..~ =....... #~......");
    }

    void aSelectionConfinesPaintAndMovesWithItsMarkers() {
        Level level = lawn();
        level.markers = {{.name = "well", .at = {1, 1}}};
        EditorDriver editor;
        editor.openLevel(level);
        pressOnCanvas(editor, "R");
        editor.drag({{0, 0}, {2, 1}});
        editor.click({2, 0}, Qt::LeftButton, Qt::ControlModifier);
        editor.click({0, 2}, Qt::LeftButton, Qt::ShiftModifier);
        editor.clickItem("terrains", "mud");
        pressOnCanvas(editor, "F");
        editor.click({0, 0});
        QCOMPARE(mapOf(editor), "~~...... ~~~..... ~....... ........ ........");
        pressOnCanvas(editor, "R");
        editor.drag({{0, 0}, {1, 1}, {4, 2}});
        QCOMPARE(mapOf(editor), "........ ........ ....~~.. ....~~~. ....~...");
        editor.press({"X"});
        QCOMPARE(mapOf(editor), "........ ........ .....~~. ....~~~. ......~.");
        QVERIFY(editor.level().markers[0].at == (Cell{5, 3}));
        editor.press({"Del"});
        QCOMPARE(mapOf(editor), "........ ........ ........ ........ ........");
        editor.press({"Esc"});
        QVERIFY(editor.open().choices().selection == nullptr);
        QCOMPARE(editor.tab().document().undoStack().count(), 4);
    }

    void cellsAreCutFromOneLevelAndPastedInAnother() {
        Level source = lawn({"..~~....", "..~.....", "......~."});
        source.terrains[3].name = "swamp";
        source.tileLayers[0].tiles.set({2, 0}, Tile(0, 9));
        EditorDriver editor;
        editor.openLevel(source, "source.yaml");
        pressOnCanvas(editor, "W");
        editor.click({2, 1});
        editor.press({"Ctrl+X"});
        QCOMPARE(mapOf(editor), "........ ........ ......~.");

        const QString path = editor.openLevel(levelFromRows({"####", "####"}), "target.yaml");
        editor.press({"Ctrl+V"});
        editor.click({0, 0});
        editor.press({"Ctrl+Shift+V"});
        editor.press({"Ctrl+S"});
        QCOMPARE(mapOf(editor), "aaaa a#a#");
        const Level saved = readLevelFile(path).level;
        QCOMPARE(saved.terrainAt({0, 1}).name, "swamp");
        QCOMPARE(saved.tilesets.at(0).image, source.tilesets[0].image);
        QVERIFY(saved.tileLayers.at(0).tiles.at({2, 0}) == Tile(0, 9));
    }

    void doorsAndLinksArePlacedAndDragged() {
        EditorDriver editor;
        editor.openLevel(lawn());
        pressOnCanvas(editor, "D");
        editor.drag({{3, 0}, {3, 4}, {3, 2}});
        editor.click({3, 1}, Qt::RightButton);
        editor.click({4, 0}, Qt::LeftButton, Qt::ShiftModifier);
        editor.drag({{3, 0}, {4, 1}, {4, 4}});
        QVERIFY(editor.level().doors.at(0).cells == (std::vector<Cell>{{4, 1}, {4, 3}, {5, 1}}));
        pressOnCanvas(editor, "L");
        editor.pick("link-ways", "Both ways");
        editor.drag({{0, 0}, {2, 2}, {6, 0}});
        pressOnCanvas(editor, "S");
        editor.drag({{0, 0}, {0, 4}});
        QVERIFY(editor.level().links == (std::vector<Link>{{"link", {0, 4}, {6, 0}, 6, true}}));
        editor.press({"Del"});
        QVERIFY(editor.level().links.empty());
    }

    void aRouteIsClickedOutAndBent() {
        EditorDriver editor;
        editor.openLevel(lawn());
        pressOnCanvas(editor, "U");
        editor.click({0, 0});
        editor.click({7, 0});
        editor.settle();
        editor.drag({{3, 0}, {3, 2}});
        editor.settle();
        editor.click({7, 4});
        editor.click({0, 0});
        const auto stops = [&] { return entryCells(editor.level(), {Section::Routes, "route"}); };
        QVERIFY(stops() == (std::vector<Cell>{{0, 0}, {3, 2}, {7, 0}, {7, 4}}));
        QVERIFY(editor.level().routes.at(0).loop);
        editor.click({7, 0}, Qt::RightButton);
        editor.drag({{7, 4}, {6, 4}});
        QVERIFY(stops() == (std::vector<Cell>{{0, 0}, {3, 2}, {6, 4}}));
        editor.press({"Esc"});
        editor.click({7, 0});
        editor.click({0, 4});
        QCOMPARE(editor.level().routes.size(), 2U);
    }

    void everyToolPreviewsUnderThePointer() {
        Level level = lawn();
        level.markers = {{.name = "well", .at = {3, 2}}};
        EditorDriver editor;
        editor.openLevel(level);
        holdTiles(editor, 2, {4, 5});
        for (const ToolKind& tool : toolKinds()) {
            pressOnCanvas(editor, tool.shortcut);
            editor.moveTo({-9, -9});
            const QImage bare = editor.view().grab().toImage();
            editor.moveTo({3, 2});
            QVERIFY2(editor.view().grab().toImage() != bare, tool.name);
        }
        QVERIFY(editor.level() == level);
    }
};

NAVKILN_TEST_SUITE(ToolsTest)

} // namespace navkiln::test

#include "tools_test.moc"
