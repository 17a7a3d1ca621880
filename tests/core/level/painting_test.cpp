#include "core/level/painting.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <set>

namespace navkiln::test {

class PaintingTest : public QObject {
    Q_OBJECT

    template <typename Belongs>
    static CellSet flood(Topology topology, Cell start, Belongs belongs) {
        std::set<Cell> seen{start};
        std::vector<Cell> cells{start};
        for (std::size_t done = 0; done < cells.size();) {
            const Cell cell = cells[done++];
            for (int side = 0; side < sideCount(topology); ++side) {
                if (const Cell next = neighbour(topology, cell, side); belongs(next) && seen.insert(next).second) {
                    cells.push_back(next);
                }
            }
        }
        return CellSet(cells);
    }

private slots:
    void aStrokeHasNoGaps() {
        std::mt19937 random(1);
        for (const Topology topology : everyTopology) {
            for (int round = 0; round < 30; ++round) {
                const GridShape shape{topology, 30, 30};
                const Cell from = randomCell(random, shape);
                const Cell to = randomCell(random, shape);
                const CellSet stroke = brushStroke(topology, from, to, 1 + round % 4);
                QVERIFY(stroke.contains(from) && stroke.contains(to));
                QVERIFY(flood(topology, from, [&](Cell cell) { return stroke.contains(cell); }) == stroke);
            }
        }
    }

    void aPatchIsWhatANaiveFloodFinds() {
        std::mt19937 random(2);
        for (const Topology topology : everyTopology) {
            for (int round = 0; round < 20; ++round) {
                const Level level = randomLevel(random, topology);
                const Cell start = randomCell(random, level.grid);
                const auto isAlike = [&](Cell cell) {
                    return level.grid.contains(cell) && level.cells.at(cell) == level.cells.at(start);
                };
                QVERIFY(terrainPatch(level, start) == flood(topology, start, isAlike));
            }
        }
    }
};

NAVKILN_TEST_SUITE(PaintingTest)

} // namespace navkiln::test

#include "painting_test.moc"
