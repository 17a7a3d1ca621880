#include "core/level/art/animation.h"
#include "core/level/art/terrain_art.h"
#include "core/level/edits/edge_edits.h"
#include "core/level/edits/motion.h"
#include "tests/support/suite.h"

#include <random>

namespace navkiln::test {

class EdgesTest : public QObject {
    Q_OBJECT

    static constexpr int sheetColumns = 20;
    static constexpr EdgeInk firstInk{0, 1};

    static const EdgeLayout& layoutNamed(const QString& title) {
        return *std::ranges::find(edgeLayouts(), title, &EdgeLayout::title);
    }

    static Level markedLevel(const EdgeLayout& layout) {
        Level level{.grid = {Topology::Square8, 12, 12},
                    .terrains = {{"grass", "."}, {"road", "="}},
                    .tilesets = {{"sheet", "sheet.png"}},
                    .tileLayers = {{.name = "ground", .tiles = {12, 12}}},
                    .cells = {12, 12}};
        markLayout(level.tilesets[0], useEdgesAsArt(level, "road", "sheet"), layout, 0, sheetColumns, 400);
        return level;
    }

    static const std::vector<int>& marksOf(const Level& level, int tile) {
        return level.tilesets[0].edgeSets[0].tiles.at(tile);
    }

    /// Whether a tile shows the road at a place, as an artist would draw it from marks that may be only corners.
    static bool showsRoad(const Level& level, int tile, int place) {
        const std::vector<int>& marks = marksOf(level, tile);
        const bool isOfCorners = placesUsedBy(level.tilesets[0].edgeSets[0], 1) == edgeCorners;
        return marks[place] == 1 ||
               (isOfCorners && place % 2 == 0 && (marks[place + 1] == 1 || marks[(place + 7) % 8] == 1));
    }

private slots:
    void everyQuarterFitsItsNeighbours_data() {
        QTest::addColumn<QString>("title");
        for (const EdgeLayout& layout : edgeLayouts().subspan(2)) {
            QTest::newRow(layout.title) << layout.title;
        }
    }

    void everyQuarterFitsItsNeighbours() {
        QFETCH(QString, title);
        Level level = markedLevel(layoutNamed(title));
        const EdgePieces::Coverage coverage = EdgePieces(level.tilesets[0], firstInk).coverage();
        QCOMPARE(coverage.whole + coverage.quartered, 47);
        QCOMPARE(coverage.quartered == 0, title.startsWith("47") || title == "16 sides");
        std::mt19937 random(3);
        level.cells.transform([&](std::uint8_t) { return static_cast<std::uint8_t>(random() % 4 > 0); });
        const TerrainTiler tiler(level);
        forEachCell(CellRect{1, 1, 11, 11}, [&](Cell cell) {
            const auto isRoad = [&](int place) { return level.cells.at(cell + edgeOffsets[place % 8]) == 1; };
            const TerrainTiler::Tiles tiles = tiler.at(cell);
            for (int quarter = 0; quarter < 4 && level.cells.at(cell) == 1; ++quarter) {
                const int tile = tiles.quarters ? (*tiles.quarters)[quarter] : tiles.top.index();
                const int side = 2 * quarter;
                QCOMPARE(showsRoad(level, tile, side), isRoad(side));
                QCOMPARE(showsRoad(level, tile, (side + 2) % 8), isRoad(side + 2));
                QCOMPARE(showsRoad(level, tile, side + 1),
                         title != "16 sides" && isRoad(side) && isRoad(side + 1) && isRoad(side + 2));
            }
        });
    }

    void theLayoutsOfSixteenAndSevenBySevenAreSeamless() {
        for (const char* title : {"16 corners", "16 sides", "47 blob, 7×7"}) {
            const EdgeLayout& layout = layoutNamed(title);
            const auto has = [&](Cell tile, unsigned place) {
                return layout.masks[tile.y * layout.columns + tile.x] >> place & 1;
            };
            forEachCell(CellRect{0, 0, layout.columns - 1, layout.rows() - 1}, [&](Cell tile) {
                for (const unsigned place : {1U, 2U, 3U}) {
                    QCOMPARE(has(tile, place), has(tile + Cell{1, 0}, 8 - place));
                    QCOMPARE(has(tile, place + 2), has(tile + Cell{0, 1}, (10 - place) % 8));
                }
            });
        }
    }

    void aMissingInnerCornerGetsTheFullTile() {
        const Level level = markedLevel(layoutNamed("3×3"));
        const EdgePieces pieces(level.tilesets[0], firstInk);
        QVERIFY(pieces.coverage().missing > 0);
        constexpr int full = sheetColumns + 1;
        QCOMPARE(pieces.choose(255 - 2, 0, 0), (Quarters{full, full, full, full}));
    }

    void variantsComeByTheirWeights() {
        Level level = markedLevel(layoutNamed("3×3"));
        Tileset& sheet = level.tilesets[0];
        markEdges(sheet, firstInk, 100, edgeCorners);
        markEdges(sheet, firstInk, 101, edgeCorners);
        sheet.weights = {{100, 0.25}, {101, 0}};
        level.grid = {Topology::Square8, 50, 50};
        level.cells = {50, 50, 1};
        std::map<int, int> counts;
        const TerrainTiler tiler(level);
        forEachCell(level.grid.bounds(), [&](Cell cell) { ++counts[tiler.at(cell).top.index()]; });
        QCOMPARE(counts[101], 0);
        QVERIFY2(std::abs(counts[100] - 500) < 80, qPrintable(QString::number(counts[100])));
    }

    void theBrushLeavesNoSeam_data() {
        QTest::addColumn<QString>("title");
        for (const char* title : {"16 corners", "16 sides", "47 blob, 12×4"}) {
            QTest::newRow(title) << title;
        }
    }

    void theBrushLeavesNoSeam() {
        QFETCH(QString, title);
        Level level = markedLevel(layoutNamed(title));
        const auto markAt = [&](Cell cell, int place) {
            const Tile tile = level.tileLayers[0].tiles.at(cell);
            return tile.empty() ? 0 : marksOf(level, tile.index())[place];
        };
        std::mt19937 random(8);
        for (int stroke = 0; stroke < 25; ++stroke) {
            const Cell at{1 + static_cast<int>(random() % 9), 1 + static_cast<int>(random() % 9)};
            paintEdges(level, CellSet(CellRect::spanning(at, at + Cell{stroke % 2, 0})), "ground", "sheet", firstInk,
                       0);
            QCOMPARE(level.terrainAt(at).name, "road");
            QVERIFY(!level.tileLayers[0].tiles.at(at).empty());
            forEachCell(CellRect{0, 0, 11, 11}, [&](Cell cell) {
                for (const int place : {1, 2, 3}) {
                    QCOMPARE(markAt(cell, place), markAt(cell + Cell{1, 0}, 8 - place));
                    QCOMPARE(markAt(cell, place + 2), markAt(cell + Cell{0, 1}, (10 - place) % 8));
                }
            });
        }
    }

    void theBrushReadsAFlippedTileAsItIsShown() {
        Level level = markedLevel(layoutNamed("16 corners"));
        constexpr int onlySouthWest = 0;
        level.tileLayers[0].tiles.set({5, 5}, Tile(0, onlySouthWest, Tile::Horizontal));
        paintEdges(level, CellSet(CellRect{4, 4, 5, 5}), "ground", "sheet", firstInk, 0);
        QCOMPARE(marksOf(level, level.tileLayers[0].tiles.at({5, 5}).index()), (std::vector{0, 0, 0, 1, 0, 0, 0, 1}));
    }

    void anAnimationShowsEachFrameForItsTime() {
        Level level{.tilesets = {{"sheet"}}};
        level.tilesets[0].animations[3] = {{3, 9}, {100, 50}};
        for (const auto& [time, tile, since] : {std::tuple(0, 3, 0), {99, 3, 0}, {100, 9, 100}, {151, 3, 150}}) {
            QCOMPARE(frameAt(level, Tile(0, 3, Tile::Vertical), time), Tile(0, tile, Tile::Vertical));
            QCOMPARE(lastFrameChange(level, time), since);
        }
    }
};

NAVKILN_TEST_SUITE(EdgesTest)

} // namespace navkiln::test

#include "edges_test.moc"
