#include "core/level/edits/art_edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/new_level.h"
#include "core/level/edits/resize.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class ReshapingTest : public QObject {
    Q_OBJECT

private slots:
    void resizingMovesEveryCellAndKeepsItsNeighbours() {
        std::mt19937 random(5);
        for (int round = 0; round < 60; ++round) {
            const Topology topology = everyTopology[round % 6];
            Level before = randomLevel(random, topology);
            addEntry(before, Section::TileLayers);
            before.tileLayers[0].tiles.set(randomCell(random, before.grid), Tile(0, 7));
            const Resize resize{1 + randomBelow(random, 80), 1 + randomBelow(random, 30),
                                static_cast<Anchor>(randomBelow(random, 3)),
                                static_cast<Anchor>(randomBelow(random, 3)), 2};
            Level after = before;
            resizeLevel(after, resize);
            const Cell shift = resizeShift(before.grid, resize);
            forEachCell(after.grid, [&](Cell cell, std::size_t) {
                const Cell old = cell - shift;
                const bool isKept = before.grid.contains(old);
                QCOMPARE(after.cells.at(cell), isKept ? before.cells.at(old) : 2);
                QVERIFY(after.tileLayers[0].tiles.at(cell) == (isKept ? before.tileLayers[0].tiles.at(old) : Tile()));
                QVERIFY(neighbour(topology, cell, 1) == neighbour(topology, old, 1) + shift);
            });
            QVERIFY(resizeLosses(before, resize).removed == entriesGone(before, after));
        }
    }

    void whatFallsOffTakesItsReferences() {
        Level level = newLevel(Topology::Square4, 10, 4);
        level.markers = {{.name = "west", .at = {0, 0}}, {.name = "east", .at = {9, 3}}};
        level.doors = {{.name = "lost", .cells = {{1, 1}}}, {.name = "wide", .cells = {{3, 1}, {4, 1}}}};
        level.links = {{.name = "jump", .from = {9, 0}, .to = {2, 0}}};
        level.fields = {{.name = "ends", .goals = {"west", "east"}, .closed = {"lost", "wide"}}};
        level.routes = {{.name = "across", .via = {"west", "east"}}};
        const Resize resize{6, 4, Anchor::End};
        const ResizeLosses losses = resizeLosses(level, resize);
        QCOMPARE(entriesText(losses.removed), "the marker west, the door lost, the link jump and the route across");
        QCOMPARE(entriesText(losses.trimmed), "the door wide and the field ends");
        resizeLevel(level, resize);
        QVERIFY((level.markers.at(0).at == Cell{5, 3}));
        QVERIFY(level.doors.at(0).cells == std::vector({Cell{0, 1}}));
        QVERIFY((level.fields.at(0) == Field{"ends", {"east"}, "", {"wide"}}));
    }

    void aSizeThatTheLayersCannotHaveIsRefused() {
        Level level = newLevel(Topology::Square4, 2, 2);
        level.tileLayers.resize(5, level.tileLayers[0]);
        QVERIFY_THROWS_EXCEPTION(EditRefused, resizeLevel(level, {maxGridSide, maxGridSide}));
        QVERIFY_THROWS_EXCEPTION(EditRefused, resizeLevel(level, {0, 2}));
    }

    void anotherTopologyGetsTheArtOfANewLevel() {
        for (const Topology from : everyTopology) {
            for (const Topology to : everyTopology) {
                Level level = newLevel(from, 3, 3);
                level.search.heuristic = isHex(from) ? Heuristic::Hex : Heuristic::Zero;
                changeTopology(level, to);
                const Level fresh = newLevel(to, 3, 3);
                QVERIFY(heuristicFits(level.search.heuristic, to));
                QCOMPARE(level.tilesets[0].image, fresh.tilesets[0].image);
                QVERIFY(std::ranges::includes(fresh.tilesets[0].terrains, level.tilesets[0].terrains));
                for (std::size_t place = 0; place < fresh.terrains.size(); ++place) {
                    QCOMPARE(level.terrains[place].art->tile, fresh.terrains[place].art->tile);
                    QCOMPARE(level.terrains[place].art->variants, fresh.terrains[place].art->variants);
                }
            }
        }
    }

    void oneTileOfABuiltInGroundStandsForAllOfIt() {
        Level level = newLevel(Topology::HexOddR, 3, 3);
        const TerrainArt mud = *level.terrains[2].art;
        useTilesAsArt(level, addEntry(level, Section::Terrains).name, "meadow", {mud.tile + 9});
        QVERIFY(level.terrains.back().art == mud);
    }
};

NAVKILN_TEST_SUITE(ReshapingTest)

} // namespace navkiln::test

#include "reshaping_test.moc"
