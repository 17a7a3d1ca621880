#include "core/level/agent_grid.h"
#include "core/search/queries/path_finder.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class JumpPointsTest : public QObject {
    Q_OBJECT

private slots:
    void isExactOnEveryGridOfOneCost() {
        std::mt19937 random(1);
        for (int round = 0; round < 240; ++round) {
            Level level = randomLevel(random, round % 2 == 0 ? Topology::Square8 : everyTopology[round / 2 % 6]);
            level.fences = {};
            level.grid.diagonalCost = randomChoice(random, {1.0, 2.0, 1.5, std::numbers::sqrt2});
            for (const Terrain& terrain : level.terrains) {
                if (level.agents[0].costOf(terrain) != blockedCost) {
                    level.agents[0].costs[terrain.name] = 1.5;
                }
            }
            const Graph graph = referenceGraph(level);
            const CostGrid grid = agentGrid(level);
            PathFinder finder(grid);
            const Cell goal = randomStandingCell(random, level);
            const auto costs = referenceCosts(graph, {goal});
            for (const auto& [start, steps] : graph) {
                const Path path = finder.find(start, goal, Algorithm::Jps);
                QCOMPARE(path.found, costs.contains(start));
                QVERIFY2(!path.found || (sameCost(path.cost, costs.at(start)) && path.cells.front() == start &&
                                         path.cells.back() == goal && sameCost(walkCost(graph, path.cells), path.cost)),
                         qPrintable(QString::number(round)));
            }
        }
    }

    void expandsOnlyTheCorners() {
        std::vector<std::string> rows(40, std::string(40, '.'));
        rows[20].replace(0, 35, 35, '#');
        const CostGrid grid = agentGrid(levelFromRows(rows));
        PathFinder finder(grid);
        QVERIFY(finder.find({0, 0}, {0, 39}, Algorithm::Jps).expanded < 10);
        QVERIFY(finder.find({0, 0}, {0, 39}, Algorithm::AStar).expanded > 500);
    }

    void namesTwoCellsWhenItIsRefused() {
        try {
            PathFinder(agentGrid(levelFromRows({"..~"}))).find({0, 0}, {1, 0}, Algorithm::Jps);
            QFAIL("it searched");
        } catch (const UnfitSearch& unfit) {
            QVERIFY2(QString(unfit.what()).endsWith("[0, 0] is cheaper than [2, 0]"), unfit.what());
        }
    }
};

NAVKILN_TEST_SUITE(JumpPointsTest)

} // namespace navkiln::test

#include "jump_points_test.moc"
