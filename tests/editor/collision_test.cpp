#include "core/formats/level_file.h"
#include "core/level/edits/new_level.h"
#include "tests/editor/editor_driver.h"
#include "tests/editor/panel_driver.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class CollisionTest : public QObject {
    Q_OBJECT

    static Level meadow() { return newLevel(Topology::Square8, 12, 8); }

private slots:
    void aBlockingTileKeepsTheGroundUnderIt() {
        EditorDriver editor;
        const QString path = editor.openLevel(meadow());
        editor.clickItem("terrains", "road");
        editor.drag({{1, 3}, {9, 3}});
        const std::string road = editor.row(3);
        const auto cornerOfCell = [&] {
            editor.moveTo({11, 7});
            const QRectF box = editor.view().viewport().boxOf({4, 3, 5, 4});
            return editor.view().grab().toImage().pixel(qRound(box.left() + 1), qRound(box.center().y()));
        };
        const QRgb before = cornerOfCell();
        constexpr int well = 22;
        pickTiles(*raisePanel(editor, "tiles")->findChild<SheetView*>(), well, well);
        editor.click({4, 3});
        QCOMPARE(editor.level().terrainAt({4, 3}).name, "obstacle");
        QCOMPARE(cornerOfCell(), before);
        editor.press({"Ctrl+S"});
        QVERIFY(readLevelFile(path).level == editor.level());
        editor.press({"E"});
        editor.click({4, 3});
        QCOMPARE(editor.row(3), road);
        QVERIFY(editor.level().ground.empty());
    }

    void aWallWithNoArtShowsThroughTiles() {
        EditorDriver editor;
        Level level = meadow();
        level.terrains.push_back({.name = "barrier", .glyph = "!", .cost = blockedCost});
        constexpr int paving = 624;
        forEachCell(level.grid.bounds(), [&](Cell cell) { level.tileLayers.back().tiles.set(cell, {0, paving}); });
        editor.openLevel(level);
        const auto isRed = [&](Cell cell) {
            editor.moveTo({11, 0});
            editor.settle();
            const QRgb color = editor.view().grab().toImage().pixel(editor.pixelOf(cell));
            return qRed(color) > qGreen(color) + 50;
        };
        editor.clickItem("terrains", "barrier");
        editor.click({4, 4});
        QTRY_VERIFY(isRed({4, 4}));
        QVERIFY(!isRed({5, 4}));
        editor.press({"S"});
        QTRY_VERIFY(!isRed({4, 4}));
        editor.press({"C"});
        QTRY_VERIFY(isRed({4, 4}));
    }
};

NAVKILN_TEST_SUITE(CollisionTest)

} // namespace navkiln::test

#include "collision_test.moc"
