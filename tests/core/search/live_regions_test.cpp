#include "core/search/analyses/live_regions.h"
#include "core/search/analyses/regions.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <random>

namespace navkiln::test {

class LiveRegionsTest : public QObject {
    Q_OBJECT

    struct Map {
        explicit Map(int side)
            : ground{{Topology::Square8, side, side},
                     std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side),
                     {1, blockedCost}},
              live(CostGrid(ground)), first(walkableRegions(live.grid())),
              regions(live.grid(), RegionGraph(live.grid(), first.regionOf, 1)) {}

        /// Returns how many cells that visited.
        std::size_t paint(std::span<const CellRect> areas, std::uint8_t terrain) {
            const std::size_t before = regions.visited();
            for (const CellRect area : areas) {
                forEachCell(area, [&](Cell cell) { ground.terrain[ground.shape.offsetOf(cell)] = terrain; });
                regions.follow(live.redo(ground.view(), area));
            }
            regions.settle();
            return regions.visited() - before;
        }
        std::size_t paint(CellRect area, std::uint8_t terrain) { return paint(std::span(&area, 1), terrain); }

        bool reaches(Cell from, Cell to) { return regions.graph().reaches(from, to, scratch); }

        Ground ground;
        LiveGrid live;
        Regions first;
        LiveRegions regions;
        RegionGraph::Scratch scratch;
    };

private slots:
    void towersFarApartVisitOnlyTheirSurroundings() {
        Map map(300);
        QCOMPARE_LT(map.paint(std::array{CellRect{10, 10, 11, 11}, CellRect{290, 280, 291, 281}}, 1), 40U);
    }

    void aSplitAndAJoinCostTheSmallerPart() {
        Map map(300);
        map.paint({0, 20, 20, 21}, 1);
        map.paint({20, 1, 21, 21}, 1);
        QVERIFY(map.reaches({0, 0}, {299, 299}));
        QCOMPARE_LT(map.paint({20, 0, 21, 1}, 1), 2U * 400 + 20);
        QVERIFY(!map.reaches({0, 0}, {299, 299}));
        QCOMPARE_LT(map.paint({20, 5, 21, 6}, 0), 400U + 20);
        QVERIFY(map.reaches({0, 0}, {299, 299}));
    }

    void aTowerOnALedgeLeavesTheGraphAloneUntilItClosesTheLastWayDown() {
        Map map(40);
        map.ground.fences.resize(map.ground.terrain.size());
        std::fill_n(&map.ground.fences[map.ground.shape.offsetOf({0, 20})], 40, 8); // No way back north.
        map.paint({0, 20, 40, 21}, 0);
        QVERIFY(map.reaches({0, 0}, {0, 39}) && !map.reaches({0, 39}, {0, 0}));
        const std::size_t graphs = map.regions.graphsMade();
        map.paint({0, 20, 39, 21}, 1);
        QCOMPARE(map.regions.graphsMade(), graphs);
        QVERIFY(map.reaches({0, 0}, {0, 39}));
        map.paint({39, 20, 40, 21}, 1);
        QVERIFY(!map.reaches({0, 0}, {0, 39}));
    }

    void aLongWallInPiecesCostsAFewFloodsAtMost() {
        Map map(400);
        std::vector<CellRect> pieces;
        for (int x = 0; x < 400; x += 4) {
            pieces.push_back({x, 200, x + 4, 201});
        }
        QCOMPARE_LT(map.paint(pieces, 1), 3U * 400 * 400);
        QVERIFY(!map.reaches({0, 0}, {399, 399}));
        QVERIFY(map.reaches({0, 0}, {399, 199}));
    }
};

NAVKILN_TEST_SUITE(LiveRegionsTest)

} // namespace navkiln::test

#include "live_regions_test.moc"
