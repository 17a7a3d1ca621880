#include "core/level/edits/new_level.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class CollisionTest : public QObject {
    Q_OBJECT

    static Level meadow() { return newLevel(Topology::Square8, 12, 8); }

private slots:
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
