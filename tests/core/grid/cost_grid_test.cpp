#include "core/grid/grid_change.h"
#include "core/level/agent_grid.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <set>

using namespace navkiln;
using namespace navkiln::test;

class CostGridTest : public QObject {
    Q_OBJECT

    static Graph graphOf(const CostGrid& grid) {
        Graph graph;
        for (int y = -2; y < grid.shape().height + 2; ++y) {
            for (int x = -2; x < grid.shape().width + 2; ++x) {
                if (grid.canStand({x, y})) {
                    graph[{x, y}];
                }
                grid.forEachMoveFrom(
                    {x, y}, [&](const Move& move) { graph[{x, y}][move.to] = grid.moveBetween({x, y}, move.to).cost; });
            }
        }
        return graph;
    }

private slots:
    void followsTheReferenceRules() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 120; ++trial) {
            const Level level = randomLevel(random, everyTopology[trial % 6]);
            std::vector<std::string> closed;
            if (!level.doors.empty()) {
                closed.push_back(level.doors.front().name);
            }
            QVERIFY2(graphOf(agentGrid(level, {}, closed)) == referenceGraph(level, {}, closed),
                     qPrintable(QString::number(trial)));
        }
    }

    void largeAgentsPayTheCostliestCellUnderThem() {
        std::mt19937 random(2);
        for (const Topology topology : everyTopology) {
            for (const int size : {4, 5, 7, 8, 9, 33, 64}) {
                const int side = 2 * size + 11;
                Level level = levelFromRows(std::vector(side, std::string(side + 3, '=')), topology);
                level.agents.front().size = size;
                for (const std::uint8_t terrain : {0, 0, 2, 3}) {
                    level.cells.set(randomCell(random, level.grid), terrain);
                }
                level.cells.set({side / 2, 0}, 4);
                const CostGrid grid = agentGrid(level);
                for (int sample = 0; sample < 3000 / (size * size) + 6; ++sample) {
                    const Cell at =
                        sample % 2 == 0 ? randomStandingCell(random, level) : randomCell(random, level.grid);
                    double costliest = 0;
                    for (const Cell cell : footprint(topology, at, size)) {
                        costliest =
                            std::max(costliest, level.grid.contains(cell) ? level.terrainAt(cell).cost : blockedCost);
                    }
                    QCOMPARE(grid.costAt(at), costliest);
                }
            }
        }
    }

    void anAgentLargerThanTheMapStandsNowhere() {
        for (const Topology topology : everyTopology) {
            Level level = levelFromRows({"...", "..."}, topology);
            level.agents.front().size = maxAgentSize;
            QVERIFY(graphOf(agentGrid(level)).empty());
        }
    }

    void footprintsAreBlocksAndHexagons() {
        QCOMPARE(footprint(Topology::Square4, {3, 1}, 2), (std::vector<Cell>{{3, 1}, {4, 1}, {3, 2}, {4, 2}}));
        QCOMPARE(footprint(Topology::HexEvenQ, {0, 0}, 3).size(), 19U);
    }

    void theMovesIntoACellAreThoseOutOfTheOthers() {
        std::mt19937 random(5);
        for (int trial = 0; trial < 60; ++trial) {
            const CostGrid grid = agentGrid(randomLevel(random, everyTopology[trial % 6]));
            std::multiset<Move> outwards;
            std::multiset<Move> inwards;
            forEachCell(grid.shape(), [&](Cell cell, std::size_t) {
                grid.forEachMoveFrom(cell, [&](const Move& move) { outwards.insert(move); });
                grid.forEachIn(grid.layout().indexOf(cell),
                               [&](const Arc& arc) { inwards.insert({cell + arc.offset, cell, arc.cost, arc.link}); });
            });
            QVERIFY(inwards == outwards);
        }
    }

    void aChangeIsLookedForOnlyWhereTheEditsWere() {
        Ground ground{{Topology::Square4, 40, 40}, std::vector<std::uint8_t>(1600), {1, 3}};
        ground.agentSize = 2;
        const CostGrid first(ground);
        ground.terrain[ground.shape.offsetOf({5, 5})] = 1;
        const CostGrid second(ground, {&first, {5, 5, 6, 6}});
        ground.terrain[ground.shape.offsetOf({9, 7})] = 1;
        const CostGrid third(ground, {&second, {9, 7, 10, 8}});
        QCOMPARE(third.editedSince(second), CellRect(8, 6, 11, 9));
        QCOMPARE(third.editedSince(first), CellRect(4, 4, 11, 9));
        QCOMPARE(first.editedSince(third), ground.shape.bounds());
        QCOMPARE(GridChange(first, third).cells, GridChange(first, CostGrid(ground)).cells);
        QVERIFY(!GridChange(second, third).isNothing());
        QVERIFY(GridChange(third, CostGrid(ground)).isNothing());
    }

    void oddLinks() {
        Level level = levelFromRows({".~.#"});
        level.links = {{"self", {0, 0}, {0, 0}, 1},
                       {"beside", {0, 0}, {1, 0}, 2, true},
                       {"expensive", {0, 0}, {2, 0}, 9},
                       {"twin", {0, 0}, {2, 0}, 7},
                       {"walled", {0, 0}, {3, 0}, 1, true}};
        const CostGrid grid = agentGrid(level);
        std::size_t edges = 0;
        grid.forEachLinkEdge([&](const Move&) { ++edges; });
        QCOMPARE(edges, 4U);
        QCOMPARE(grid.moveBetween({0, 0}, {1, 0}).link, 1U);
        QCOMPARE(grid.moveBetween({1, 0}, {0, 0}).link, noLink);
        QCOMPARE(grid.moveBetween({0, 0}, {2, 0}).link, 3U);
        QCOMPARE(grid.moveBetween({0, 0}, {1, 0}).cost, 2.0);
        QCOMPARE(grid.moveBetween({1, 0}, {0, 0}).cost, 1.0);
        QCOMPARE(grid.moveBetween({0, 0}, {2, 0}).cost, 7.0);
        QCOMPARE(grid.moveBetween({2, 0}, {0, 0}).cost, blockedCost);
        QCOMPARE(grid.moveBetween({0, 0}, {3, 0}).cost, blockedCost);
    }

    void keepsAllOf255TerrainsApart() {
        Ground ground{.shape = {Topology::Square4, maxTerrains, 1}};
        for (int terrain = 0; terrain < maxTerrains; ++terrain) {
            ground.terrain.push_back(static_cast<std::uint8_t>(terrain));
            ground.terrainCosts.push_back(1000 - terrain);
        }
        const CostGrid grid(ground);
        for (int x = 0; x < maxTerrains; ++x) {
            QCOMPARE(grid.costAt({x, 0}), 1000.0 - x);
        }
    }

    void sampleStepsCoverEveryKindOfStep() {
        std::mt19937 random(3);
        for (int trial = 0; trial < 36; ++trial) {
            Level level = randomLevel(random, everyTopology[trial % 6]);
            level.links.clear();
            std::set<std::pair<Cell, double>> expected;
            for (const auto& [from, steps] : referenceGraph(level)) {
                for (const auto& [to, cost] : steps) {
                    expected.emplace(to - from, cost);
                }
            }
            const CostGrid grid = agentGrid(level);
            std::set<std::pair<Cell, double>> sampled;
            for (const Move& step : grid.sampleSteps()) {
                QCOMPARE(grid.moveBetween(step.from, step.to).cost, step.cost);
                sampled.emplace(step.to - step.from, step.cost);
            }
            QVERIFY(sampled == expected);
        }
    }
};

NAVKILN_TEST_SUITE(CostGridTest)
#include "cost_grid_test.moc"
