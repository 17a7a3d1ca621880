#include "core/level/agent_grid.h"
#include "core/playtest/race.h"
#include "core/playtest/sweep.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class RaceTest : public QObject {
    Q_OBJECT

private slots:
    void aReplayShowsTheSameStateHoweverItGotToAStep() {
        using State = SearchReplay::State;
        std::mt19937 random(1);
        for (int round = 0; round < 24; ++round) {
            const Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const CostGrid grid = agentGrid(level);
            const Cell start = randomStandingCell(random, level);
            const Cell goal = randomStandingCell(random, level);
            SearchTrace trace;
            PathFinder(grid).find(start, goal, Algorithm::AStar, {.weight = 1.5}, {}, &trace);
            SearchReplay replay(level.grid, goal, trace);
            std::map<Cell, State> shown;
            for (int scrub = 0; scrub < 6; ++scrub) {
                const std::size_t step = randomBelow(random, static_cast<int>(replay.length()) + 1);
                replay.seek(step, [&](Cell cell, State state, std::size_t) { shown[cell] = state; });
                const std::span closed(trace.closed.data(), step);
                std::map<Cell, double> g;
                for (const SearchTrace::Opening& opening : trace.openings) {
                    if (opening.step <= step) {
                        g[opening.cell] = opening.g;
                    }
                }
                forEachCell(level.grid, [&](Cell cell, std::size_t) {
                    const bool isClosed = std::ranges::count(closed, cell) > 0;
                    QVERIFY(shown[cell] == (isClosed ? State::Closed : g.contains(cell) ? State::Open : State::Unseen));
                    const auto node = replay.nodeAt(cell);
                    QCOMPARE(node.has_value(), g.contains(cell));
                    const std::vector<Point> way = replay.wayBack(cell);
                    QVERIFY(!node || way.back() == centreOf(level.grid.topology, start));
                    QVERIFY(way.size() < 2 || way[1] == centreOf(level.grid.topology, node->parent));
                    QVERIFY(!node ||
                            (node->closed == isClosed && node->g == g[cell] && node->f == g[cell] + 1.5 * node->h));
                });
            }
        }
    }

    void noSearchBreaksThePromiseThatItShows() {
        std::mt19937 random(2);
        for (int round = 0; round < 120; ++round) {
            Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            level.search = {.scale = randomChoice(random, {0.2, 1.0, 2.0})};
            const Race race = runRace(level, AgentProfile(level, {}), randomStandingCell(random, level),
                                      randomStandingCell(random, level),
                                      {Racer{}, Racer{Algorithm::AStar, randomChoice(random, {1.0, 1.3})}});
            for (const RaceLane& lane : race.lanes) {
                QVERIFY(excessOver(race.cheapest.cost, lane.path.cost) <= *lane.bound);
                QCOMPARE(lane.replay->length(), lane.path.expanded);
            }
        }
    }

    void aSweepAddsUpItsQueries() {
        std::mt19937 random(3);
        for (int round = 0; round < 12; ++round) {
            const Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const CostGrid grid = agentGrid(level);
            const Graph graph = referenceGraph(level);
            const std::vector<CellPair> queries = sweepQueries(level, grid, 15, round);
            QVERIFY(queries == sweepQueries(level, grid, 15, round));
            SweepRow wanted;
            for (const auto& [start, goal] : queries) {
                const Path path = PathFinder(grid).find(start, goal, Algorithm::AStar, {.weight = 5});
                QVERIFY(path.found && start != goal);
                const double excess = path.cost / referenceCost(graph, start, goal) - 1;
                wanted.meanExcess += excess / 15;
                wanted.worstExcess = std::max(wanted.worstExcess, excess);
                wanted.expanded += path.expanded;
            }
            const std::vector<SweepRow> rows = sweepWeights(grid, queries, {}, std::array{1.0, 5.0});
            QVERIFY(rows[1].saved == 0 && rows[1].worstExcess == 0 && rows[2].expanded == wanted.expanded);
            QVERIFY(std::abs(rows[2].meanExcess - wanted.meanExcess) +
                        std::abs(rows[2].worstExcess - wanted.worstExcess) <
                    1e-5);
        }
    }

    void theBestWeightDoesTheLeastWorkWithinTheTolerance() {
        const std::vector<SweepRow> rows{{.expanded = 1},
                                         {.weight = 1, .expanded = 90, .meanExcess = 0.001, .worstExcess = 0.01},
                                         {.weight = 2, .expanded = 40, .meanExcess = 0.02, .worstExcess = 0.2},
                                         {.weight = 3, .expanded = 45, .meanExcess = 0.04, .worstExcess = 0.3}};
        QCOMPARE(bestRow(rows, 0.05, Excess::Mean)->weight, 2);
        QCOMPARE(bestRow(rows, 0.05, Excess::Worst)->weight, 1);
        QVERIFY(bestRow(rows, 0, Excess::Mean) == nullptr);
    }
};

NAVKILN_TEST_SUITE(RaceTest)

} // namespace navkiln::test

#include "race_test.moc"
