#include "core/formats/level_file.h"
#include "core/formats/merge/level_merge.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/new_level.h"
#include "core/level/edits/resize.h"
#include "core/level/edits/saved_stamps.h"
#include "core/level/edits/tile_placing.h"
#include "tests/core/formats/sample_level.h"
#include "tests/support/suite.h"

#include <random>

namespace navkiln::test {

class GroundTest : public QObject {
    Q_OBJECT

    static constexpr Tile boulder{0, 15};
    static constexpr int mud = 2;

    static Level boulderOnMud() {
        Level level = newLevel(Topology::Square8, 6, 4);
        paintTerrain(level, CellSet(CellRect{1, 1, 4, 2}), mud);
        placeTile(level, 0, {2, 1}, boulder);
        return level;
    }

private slots:
    void everyCellIsItsGroundUnlessATileCoversIt() {
        std::mt19937 random(5);
        Level level = newLevel(Topology::Square8, 4, 3);
        addEntry(level, Section::TileLayers);
        SharedGrid<std::uint8_t> painted = level.cells;
        for (int step = 0; step < 1000; ++step) {
            const Cell cell{static_cast<int>(random() % 4), static_cast<int>(random() % 3)};
            if (const auto terrain = static_cast<std::uint8_t>(random() % 12); terrain < 4) {
                paintTerrain(level, CellSet(CellRect::spanning(cell, cell)), terrain);
                painted.set(cell, terrain);
            } else {
                placeTile(level, terrain % 2, cell, std::array{Tile(), Tile(0, 8), boulder}[random() % 3]);
            }
            const bool isCovered =
                level.tileLayers[0].tiles.at(cell) == boulder || level.tileLayers[1].tiles.at(cell) == boulder;
            QCOMPARE(level.shownTerrain(cell), painted.at(cell));
            QCOMPARE(level.terrainAt(cell).name, isCovered ? "obstacle" : level.terrains[painted.at(cell)].name);
        }
    }

    void itFollowsTheLevelsEdits() {
        Level level = boulderOnMud();
        resizeLevel(level, {.width = 8, .height = 5, .shift = Cell{2, 1}});
        moveEntry(level, {Section::Terrains, "mud"}, 0);
        moveCells(level, CellSet(CellRect{4, 2, 5, 3}), Motion::taking(Topology::Square8, {4, 2}, {7, 4}), 1);
        QCOMPARE(level.ground.at({4, 2}), std::nullopt);
        QCOMPARE(level.terrainAt({7, 4}).name, "obstacle");
        removeEntry(level, {Section::TileLayers, "decor"});
        QCOMPARE(level.terrainAt({7, 4}).name, "mud");
        QVERIFY(level.ground.empty());
    }

    void itIsSavedWhateverTheGlyph() {
        for (const char* glyph : {"%", " ", ":", "-", "7", "é"}) {
            Level level = boulderOnMud();
            placeTile(level, 0, {3, 1}, boulder);
            placeTile(level, 0, {5, 1}, boulder);
            setGlyph(level, "mud", glyph);
            QVERIFY2(parsedLevel(levelText(level, nullptr, "harbour.yaml", nullptr).text).level == level, glyph);
        }
        const std::string text = levelText(boulderOnMud(), nullptr, "harbour.yaml", nullptr).text;
        QVERIFY(fileErrorOf([&] {
                    parsedLevel(respelt(text, "2:%", "2-6:%"));
                }).contains("row 1 of `ground` has \"2-6:%\""));
    }

    void twoSidesMergeTheirGround() {
        const Level base = boulderOnMud();
        Level ours = base;
        Level theirs = base;
        placeTile(ours, 0, {1, 1}, boulder);
        placeTile(theirs, 0, {2, 1}, {});
        const MergedLevels merged = mergeLevels(base, ours, theirs, QDir());
        QVERIFY(merged.conflicts.empty());
        placeTile(ours, 0, {2, 1}, {});
        QVERIFY(merged.ours == ours);
    }

    void aSavedStampPaintsWhatWasTaken() {
        Level level = boulderOnMud();
        level.fences.set(level.grid, {{1, 1}, 1, Bar::Entering});
        level.tileLayers[0].tiles.set({3, 1}, Tile(0, 4, Tile::Horizontal));
        const Stamp taken = takeStamp(level, CellSet(CellRect{1, 1, 4, 3}).without(CellSet(CellRect{3, 2, 4, 3})));
        saveStamp(level, taken);
        level = parsedLevel(levelText(level, nullptr, "harbour.yaml", nullptr).text).level;
        Level wanted = level;
        const Motion placement = Motion::taking(Topology::Square8, {}, {2, 1});
        pressStamp(wanted, taken, placement);
        for (Level* each : {&level, &wanted}) {
            renameEntry(*each, {Section::Terrains, "mud"}, "bog");
            moveEntry(*each, {Section::Terrains, "bog"}, 0);
        }
        pressStamp(level, *stampOf(level, level.stamps.front()), placement);
        QVERIFY(level == wanted);
    }

    void aPastedTerrainKeepsItsArt() {
        Level desert = newLevel(Topology::Square8, 4, 4);
        desert.tilesets.push_back({.name = "desert", .image = "/art/desert.png"});
        desert.terrains[1].art = {.tileset = "desert", .tile = 9};
        paintTerrain(desert, CellSet(CellRect{0, 0, 2, 1}), 1);
        Level meadow = newLevel(Topology::Square8, 4, 4);
        for (const int y : {0, 2}) {
            pressStamp(meadow, takeStamp(desert, CellSet(CellRect{0, 0, 3, 1})),
                       Motion::taking(Topology::Square8, {}, {0, y}));
            QCOMPARE(meadow.terrainAt({0, y}).name, "road-2");
            QCOMPARE(meadow.terrainAt({2, y}).name, "grass");
        }
        QVERIFY(meadow.terrainAt({0, 0}).art == desert.terrains[1].art);
        QCOMPARE(meadow.terrains[1].art->tileset, "meadow");
    }
};

NAVKILN_TEST_SUITE(GroundTest)

} // namespace navkiln::test

#include "ground_test.moc"
