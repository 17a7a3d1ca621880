#include "core/grid/plane.h"
#include "core/level/agent_grid.h"
#include "core/search/queries/compare.h"
#include "core/search/queries/path_finder.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <set>

using namespace navkiln;
using namespace navkiln::test;

class PathFinderTest : public QObject {
    Q_OBJECT

    static Level emptyLevel(Topology topology, int width, int height) {
        return levelFromRows(std::vector(height, std::string(width, '.')), topology);
    }

    static void checkPath(const Graph& graph, const Path& path, Cell start, Cell goal, double optimal, double bound) {
        QCOMPARE(path.found, optimal != blockedCost);
        if (path.found) {
            QVERIFY(path.cells.front() == start && path.cells.back() == goal);
            QVERIFY(sameCost(path.cost, walkCost(graph, path.cells), 1e-12));
            QVERIFY(path.cost <= optimal * bound * (1 + 1e-6));
        }
    }

    static double furthestFromLine(Topology topology, const std::vector<Cell>& cells) {
        const Point start = centreOf(topology, cells.front());
        const Point line = centreOf(topology, cells.back()) - start;
        double furthest = 0;
        for (const Cell cell : cells) {
            const Point offset = centreOf(topology, cell) - start;
            furthest = std::max(furthest, std::abs(line.x * offset.y - line.y * offset.x) / std::hypot(line.x, line.y));
        }
        return furthest;
    }

private slots:
    void agreesWithANaiveDijkstra() {
        std::mt19937 random(4);
        for (int trial = 0; trial < 90 && !QTest::currentTestFailed(); ++trial) {
            const Level level = randomLevel(random, everyTopology[trial % 6]);
            const Graph graph = referenceGraph(level);
            const CostGrid grid = agentGrid(level);
            PathFinder finder(grid);
            const Cell goal = randomStandingCell(random, level);
            const std::map<Cell, double> costs = referenceCosts(graph, {goal});
            for (int query = 0; query < 6; ++query) {
                const Cell start = randomCell(random, level.grid);
                const double optimal = costs.contains(start) ? costs.at(start) : blockedCost;
                const auto check = [&](Algorithm algorithm, const SearchSettings& settings, double bound) {
                    checkPath(graph, finder.find(start, goal, algorithm, settings), start, goal, optimal, bound);
                };
                check(Algorithm::Auto, {Heuristic::Hex, 50, 9}, 1);
                check(Algorithm::Dijkstra, {Heuristic::Manhattan, 50, 9}, 1);
                check(Algorithm::Greedy, {}, 1e12);
                check(Algorithm::AStar, {.weight = 1.5}, 1.5);
                for (const char* name : Spelling<Heuristic>::names) {
                    if (heuristicFits(*parseName<Heuristic>(name), level.grid.topology)) {
                        check(Algorithm::AStar, {*parseName<Heuristic>(name)}, 1);
                    }
                }
            }
        }
    }

    void trivialQueries() {
        const CostGrid grid = agentGrid(levelFromRows({".#."}));
        PathFinder finder(grid);
        const Path stay = finder.find({0, 0}, {0, 0});
        QVERIFY(stay.found && stay.cost == 0 && stay.cells.size() == 1 && stay.expanded == 1);
        for (const Cell other : {Cell{1, 0}, Cell{2, 0}, Cell{-1, 0}, Cell{0, 99999}}) {
            QVERIFY(!finder.find({0, 0}, other).found);
            QVERIFY(!finder.find(other, {0, 0}).found);
        }
        QVERIFY_THROWS_EXCEPTION(UnfitSearch, finder.find({0, 0}, {0, 0}, Algorithm::AStar, {Heuristic::Hex}));
    }

    /// With a perfect heuristic every cell of every cheapest route ties on f. Rounding would break those ties.
    void tiesAreRealTies() {
        for (const Topology topology : everyTopology) {
            for (const double cost : {1.0, 0.3, 0.01, 0.123456789, 999.9}) {
                for (const double diagonal : {std::numbers::sqrt2, 1.0, 1.4, 1.23456789, 2.0}) {
                    Level level = emptyLevel(topology, 90, 50);
                    level.grid.diagonalCost = diagonal;
                    level.terrains[0].cost = cost;
                    level.terrains[3].cost = 1000;
                    level.cells.set({89, 0}, 3);
                    const CostGrid grid = agentGrid(level);
                    const Path path = PathFinder(grid).find({1, 2}, {87, 41}, Algorithm::AStar);
                    QCOMPARE(path.expanded, path.cells.size());
                }
            }
        }
    }

    void pathsOverOpenGroundAreStraight() {
        for (const Topology topology : everyTopology) {
            if (topology == Topology::Square8) {
                continue; // There the highest g comes first, and that is the diagonal.
            }
            for (const auto& [width, height] : {std::pair(41, 41), std::pair(64, 23), std::pair(20, 51)}) {
                const CostGrid grid = agentGrid(emptyLevel(topology, width, height));
                PathFinder finder(grid);
                for (const Cell corner : {Cell{0, 0}, {width - 1, 0}, {0, height - 1}, {width - 1, height - 1}}) {
                    for (const Algorithm algorithm : {Algorithm::Auto, Algorithm::AStar}) {
                        const Path path = finder.find(corner, {width / 2, height / 2}, algorithm);
                        QVERIFY(furthestFromLine(topology, path.cells) <= (isHex(topology) ? 0.5 : 0.71) + 1e-9);
                    }
                }
            }
        }
    }

    void neverReopensACell() {
        std::mt19937 random(5);
        for (int trial = 0; trial < 30; ++trial) {
            const Level level = randomLevel(random, everyTopology[trial % 6]);
            const CostGrid grid = agentGrid(level);
            const Cell start = randomStandingCell(random, level);
            const Cell goal = randomStandingCell(random, level);
            const SearchSettings settings{Heuristic::Manhattan, 1.5, 2};
            PathFinder finder(grid);
            SearchTrace trace;
            const Path path = finder.find(start, goal, Algorithm::AStar, settings, {}, &trace);
            QCOMPARE(path.cells, finder.find(start, goal, Algorithm::AStar, settings).cells);
            QCOMPARE(trace.closed.size(), path.expanded);
            QCOMPARE(std::set(trace.closed.begin(), trace.closed.end()).size(), path.expanded);
            for (const SearchTrace::Opening& opening : trace.openings) {
                const auto closedBy = trace.closed.begin() + opening.step;
                QVERIFY(std::find(trace.closed.begin(), closedBy, opening.cell) == closedBy);
                QVERIFY(opening.parent == (opening.step == 0 ? start : trace.closed[opening.step - 1]));
            }
        }
    }

    void greedyIgnoresCosts() {
        const CostGrid grid = agentGrid(levelFromRows({".~~~.", "....."}, Topology::Square4));
        QCOMPARE(PathFinder(grid).find({0, 0}, {4, 0}, Algorithm::Greedy).cost, 10.0);
        QCOMPARE(PathFinder(grid).find({0, 0}, {4, 0}, Algorithm::AStar).cost, 6.0);
    }

    void comparesWeightsWithDijkstra() {
        const CostGrid grid = agentGrid(levelFromRows({".....", ".~~~.", "....."}, Topology::Square4));
        const std::vector<ComparedRun> runs = compareWeights(grid, {0, 1}, {4, 1}, {.weight = 7}, std::array{1.0, 5.0});
        QCOMPARE(runs.size(), 3U);
        QVERIFY(runs[0].algorithm == Algorithm::Dijkstra && runs[1].weight == 1 && runs[2].weight == 5);
        QVERIFY(runs[0].path.cost == 6 && runs[1].path.cost == 6 && runs[2].path.cost == 10);
        QVERIFY(runs[0].path.expanded > runs[1].path.expanded && runs[1].path.expanded > runs[2].path.expanded);
    }

    void stopsAndCarriesOn() {
        const CostGrid grid = agentGrid(emptyLevel(Topology::Square4, 20, 20));
        PathFinder finder(grid);
        const std::atomic<bool> raised = true;
        QVERIFY_THROWS_EXCEPTION(Stopped, finder.find({0, 0}, {19, 19}, Algorithm::Auto, {}, StopToken(raised)));
        QCOMPARE(finder.find({0, 0}, {19, 19}).cost, 38.0);
        finder.limitExpansions(10);
        const Path givenUp = finder.find({0, 0}, {19, 19});
        QVERIFY(!givenUp.found && givenUp.expanded == 10);
    }
};

NAVKILN_TEST_SUITE(PathFinderTest)
#include "path_finder_test.moc"
