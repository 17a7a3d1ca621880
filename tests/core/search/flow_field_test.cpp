#include "core/level/agent_grid.h"
#include "core/search/analyses/reach.h"
#include "core/search/fields/flow_field.h"
#include "core/search/queries/path_finder.h"
#include "core/text/numbers.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

using namespace navkiln;
using namespace navkiln::test;

class FlowFieldTest : public QObject {
    Q_OBJECT

    static void checkField(const Level& level, const std::vector<Cell>& goals) {
        const Graph graph = referenceGraph(level);
        const std::map<Cell, double> costs = referenceCosts(graph, goals);
        const FlowField field(agentGrid(level), goals);
        for (int y = -1; y <= level.grid.height; ++y) {
            for (int x = -1; x <= level.grid.width; ++x) {
                const Cell cell{x, y};
                const double cost = costs.contains(cell) ? costs.at(cell) : blockedCost;
                QVERIFY2(
                    sameCost(field.costAt(cell), cost, 2e-7),
                    qPrintable(QString::fromStdString(nameOf(level.grid.topology) + " at " + cellText(cell) + ": " +
                                                      exactText(field.costAt(cell)) + ", not " + exactText(cost))));
                QCOMPARE(field.arrowAt(cell) == goalArrow, cost == 0);
                QCOMPARE(field.next(cell).has_value(), cost != 0 && cost != blockedCost);
                if (const std::optional<Cell> next = field.next(cell)) {
                    QVERIFY(sameCost(graph.at(cell).at(*next) + costs.at(*next), cost, 2e-7));
                    QVERIFY(field.costAt(*next) < field.costAt(cell)); // So there is no cycle.
                }
            }
        }
    }

private slots:
    void agreesWithANaiveDijkstra() {
        std::mt19937 random(6);
        for (int trial = 0; trial < 120 && !QTest::currentTestFailed(); ++trial) {
            const Level level = randomLevel(random, everyTopology[trial % 6]);
            std::vector<Cell> goals(2, randomStandingCell(random, level));
            for (int more = randomBelow(random, 4); more > 0; --more) {
                goals.push_back(randomCell(random, level.grid));
            }
            checkField(level, goals);
        }
    }

    void manyLinksOfAnyCost() {
        std::mt19937 random(7);
        for (int trial = 0; trial < 24 && !QTest::currentTestFailed(); ++trial) {
            Level level = randomLevel(random, everyTopology[trial % 6]);
            for (int count = trial < 6 ? 2000 : 150; count > 0; --count) {
                const double cost = trial % 4 == 0
                                        ? randomChoice(random, {0.125, 0.25, 1.0, 30.0})
                                        : randomChoice(random, {1e-200, 1e-12, 0.003, 0.7, 55.5, maxLinkCost});
                level.links.push_back({"", randomCell(random, level.grid), randomCell(random, level.grid), cost,
                                       randomBelow(random, 2) == 0});
            }
            checkField(level, {randomStandingCell(random, level)});
        }
    }

    void aChainOfTheCostliestLinksOverTheCheapestGround() {
        Level level = levelFromRows(std::vector<std::string>(8000, "###"));
        level.terrains[0].cost = minTerrainCost;
        for (int y = 0; y < level.grid.height; y += 2) {
            level.cells.write({0, y}, std::array<std::uint8_t, 3>{});
            if (y > 0) {
                level.links.push_back({"", {0, y}, {2, y - 2}, maxLinkCost});
            }
        }
        const FlowField field(agentGrid(level), std::array{Cell{0, 0}});
        QVERIFY(sameCost(field.costAt({2, 7998}), 3999 * maxLinkCost));
        int steps = 0;
        for (std::optional<Cell> at = Cell{2, 7998}; at && steps < 20000; at = field.next(*at)) {
            ++steps;
        }
        QCOMPARE(steps, 12000);
    }

    void aLongMazeDoesNotWrap() {
        std::vector<std::string> rows;
        for (int y = 0; y < 601; ++y) {
            rows.emplace_back(600, y % 2 == 0 ? '.' : '#');
            rows.back()[y % 4 == 1 ? 599 : 0] = '.';
        }
        Level level = levelFromRows(rows);
        level.cells.set({0, 0}, 1);
        for (const auto& [floor, road] :
             {std::pair(1.0, 1.0), std::pair(1000.0, 0.01), std::pair(999.99991, 0.0123457)}) {
            level.terrains[0].cost = floor;
            level.terrains[1].cost = road;
            const CostGrid grid = agentGrid(level);
            const double exact = (301 * 600 + 300 - 2) * floor + road;
            QVERIFY(sameCost(FlowField(grid, std::array{Cell{0, 0}}).costAt({599, 600}), exact, 1e-7));
            QVERIFY(sameCost(PathFinder(grid).find({599, 600}, {0, 0}).cost, exact, 1e-9));
        }
    }

    void tiesGoToTheLowestDirection() {
        std::mt19937 random(8);
        for (int trial = 0; trial < 36; ++trial) {
            Level level = randomLevel(random, everyTopology[trial % 6]);
            level.agents.front() = {.name = "walker", .costs = {{"road", 0.1}, {"forest", 0.3}}};
            level.grid.diagonalCost = trial % 12 < 6 ? std::numbers::sqrt2 : 1.5;
            const Graph graph = referenceGraph(level);
            const std::vector goals{randomStandingCell(random, level)};
            const std::map<Cell, double> costs = referenceCosts(graph, goals);
            const CostGrid grid = agentGrid(level);
            const FlowField field(grid, goals);
            for (const auto& [cell, cost] : costs) {
                std::optional<Cell> first;
                grid.forEachMoveFrom(cell, [&, total = cost](const Move& move) {
                    if (!first && costs.contains(move.to) && sameCost(move.cost + costs.at(move.to), total, 1e-12)) {
                        first = move.to;
                    }
                });
                QVERIFY(field.next(cell) == first);
            }
        }
    }

    void tiesGoToAStepAndThenTheFirstLink() {
        Level level = levelFromRows({"..#.#.."}, Topology::Square4);
        level.links = {{"first", {3, 0}, {5, 0}, 2}, {"second", {3, 0}, {0, 0}, 3}, {"level", {1, 0}, {6, 0}, 1}};
        const FlowField field(agentGrid(level), std::array{Cell{0, 0}, Cell{6, 0}});
        QCOMPARE(field.arrowAt({3, 0}), linkArrow);
        QVERIFY(field.next({3, 0}) == (Cell{5, 0}));
        QVERIFY(field.next({1, 0}) == (Cell{0, 0}));
    }

    void withNoUsableGoalNothingIsReachable() {
        checkField(levelFromRows({".#"}), {{1, 0}, {-5, 7}});
        checkField(levelFromRows({"#"}), {});
    }

    void reachFollowsStepsAndOneWayLinks() {
        std::mt19937 random(9);
        for (int trial = 0; trial < 48; ++trial) {
            const Level level = randomLevel(random, everyTopology[trial % 6]);
            const std::vector starts{randomStandingCell(random, level), randomCell(random, level.grid)};
            Graph reversed;
            for (const auto& [from, steps] : referenceGraph(level)) {
                reversed[from];
                for (const auto& [to, cost] : steps) {
                    reversed[to][from] = cost;
                }
            }
            std::vector<std::uint8_t> expected(level.grid.cellCount());
            for (const auto& [cell, cost] : referenceCosts(reversed, starts)) {
                expected[level.grid.offsetOf(cell)] = 1;
            }
            QCOMPARE(reachableFrom(agentGrid(level), starts), expected);
        }
    }

    void stopsWhenAsked() {
        const CostGrid grid = agentGrid(levelFromRows({"...."}));
        const std::atomic<bool> raised = true;
        QVERIFY_THROWS_EXCEPTION(Stopped, FlowField(grid, std::array{Cell{0, 0}}, StopToken(raised)));
        QVERIFY_THROWS_EXCEPTION(Stopped, reachableFrom(grid, std::array{Cell{0, 0}}, StopToken(raised)));
    }
};

NAVKILN_TEST_SUITE(FlowFieldTest)
#include "flow_field_test.moc"
