#include "core/level/agent_grid.h"
#include "core/search/analyses/admissibility.h"
#include "core/search/queries/path_finder.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

using namespace navkiln;
using namespace navkiln::test;

class AdmissibilityTest : public QObject {
    Q_OBJECT

    static Heuristic randomHeuristic(std::mt19937& random, Topology topology) {
        return randomChoice(random,
                            {isHex(topology) ? Heuristic::Hex : Heuristic::Octile, Heuristic::Auto,
                             Heuristic::Manhattan, Heuristic::Octile, Heuristic::Euclidean, Heuristic::Chebyshev});
    }

    static Level roadside() { return levelFromRows({"..........", "..........", "=========="}); }

private slots:
    void safeScaleIsTheLeastOverEveryMove() {
        std::mt19937 random(10);
        for (int trial = 0; trial < 90; ++trial) {
            const Level level = randomLevel(random, everyTopology[trial % 6]);
            const Heuristic heuristic = randomHeuristic(random, level.grid.topology);
            const Graph graph = referenceGraph(level);
            double least = blockedCost;
            for (const auto& [from, steps] : graph) {
                for (const auto& [to, cost] : steps) {
                    least = std::min(least, cost / referenceDistance(heuristic, level.grid, from, to));
                }
            }
            const SafeScale safe = largestSafeScale(agentGrid(level), heuristic);
            QVERIFY(sameCost(safe.scale, least, 1e-11));
            const auto [from, to, cost, link] = *safe.tightest;
            QVERIFY(sameCost(graph.at(from).at(to) / referenceDistance(heuristic, level.grid, from, to), least, 1e-11));
        }
    }

    void onlyMovesThatCanBeTakenLimitTheScale() {
        QCOMPARE(largestSafeScale(agentGrid(levelFromRows({"..#="})), Heuristic::Auto).scale, 1.0);
        QCOMPARE(largestSafeScale(agentGrid(roadside()), Heuristic::Zero).scale, blockedCost);
        Level islands = levelFromRows({".#=#."});
        QCOMPARE(largestSafeScale(agentGrid(islands), Heuristic::Auto).scale, blockedCost);
        QCOMPARE(scaleInUse(agentGrid(islands), {}), 1.0);
        islands.links = {{"ferry", {0, 0}, {4, 0}, 10}};
        const SafeScale safe = largestSafeScale(agentGrid(islands), Heuristic::Auto);
        QVERIFY(safe.isLink() && safe.scale == 2.5);
    }

    void autoFitsTheGridsOwnDiagonal() {
        Level level = levelFromRows({"..", ".."});
        level.grid.diagonalCost = 1.2;
        QCOMPARE(heuristicDistance(Heuristic::Auto, level.grid, {0, 0}, {3, 1}), 3.2);
        QCOMPARE(largestSafeScale(agentGrid(level), Heuristic::Auto).scale, 1.0);
        QCOMPARE(largestSafeScale(agentGrid(level), Heuristic::Octile).scale, 1.2 / std::sqrt(2.0));
    }

    void auditsAgreeWithANaiveOne() {
        std::mt19937 random(11);
        for (int trial = 0; trial < 60; ++trial) {
            const Level level = randomLevel(random, everyTopology[trial % 6]);
            const SearchSettings settings{randomHeuristic(random, level.grid.topology), trial % 5 * 0.5, 3};
            const Cell goal = randomStandingCell(random, level);
            const auto h = [&](Cell cell) {
                return *settings.scale * referenceDistance(settings.heuristic, level.grid, cell, goal);
            };
            const CostGrid grid = agentGrid(level);
            const GoalAudit audit = auditGoal(grid, settings, goal, 20);

            const Graph graph = referenceGraph(level);
            std::size_t overestimated = 0;
            for (const auto& [cell, cost] : referenceCosts(graph, {goal})) {
                const bool over = h(cell) > cost * (1 + 2e-7);
                overestimated += over ? 1 : 0;
                QVERIFY(sameCost(audit.overestimate[level.grid.offsetOf(cell)], over ? h(cell) / cost : 0));
            }
            QCOMPARE(audit.overestimateCount, overestimated);

            std::vector<double> faults;
            for (const auto& [cell, steps] : graph) {
                grid.forEachMoveFrom(cell, [&](const Move& move) {
                    if (h(move.from) - h(move.to) > move.cost * (1 + 1e-9)) {
                        faults.push_back(h(move.from));
                    }
                });
            }
            std::ranges::sort(faults);
            QCOMPARE(audit.inconsistentCount, faults.size());
            QCOMPARE(audit.inconsistentSteps.size(), std::min<std::size_t>(faults.size(), 20));
            for (std::size_t index = 0; index < audit.inconsistentSteps.size(); ++index) {
                QVERIFY(sameCost(h(audit.inconsistentSteps[index].from), faults[index]));
            }
        }
    }

    void witnessesReplay() {
        std::mt19937 random(12);
        int found = 0;
        for (int trial = 0; trial < 36; ++trial) {
            Level level = randomLevel(random, everyTopology[trial % 6]);
            level.agents.front() = {.name = "walker"};
            const CostGrid grid = agentGrid(level);
            const SearchSettings settings{randomHeuristic(random, level.grid.topology), 1.5,
                                          trial % 4 == 0 ? 2.0 : 1.0};
            if (const std::optional<Witness> witness = findWitness(grid, settings, {})) {
                ++found;
                const auto [from, to, cost, optimal] = *witness;
                PathFinder finder(grid);
                QVERIFY(sameCost(optimal, referenceCost(referenceGraph(level), from, to)));
                QCOMPARE(finder.find(from, to, Algorithm::AStar, settings).cost, cost);
                QVERIFY(cost > optimal * 1.00001);
                QVERIFY(finder.find(from, to, Algorithm::AStar, {settings.heuristic, 1.5}).cost > optimal * 1.00001);
            }
        }
        QVERIFY(found >= 33);
    }

    void witnessesPreferMarkers() {
        const std::vector<Cell> markers{{1, 0}, {9, 0}};
        const auto witness = findWitness(agentGrid(roadside()), {Heuristic::Octile, 1}, markers);
        QVERIFY(witness && witness->from == markers[0] && witness->to == markers[1]);
    }

    void findsOneShortRoadOnALargeMap() {
        std::vector<std::string> rows(700, std::string(700, '.'));
        rows[512].replace(333, 9, 9, '=');
        const auto witness = findWitness(agentGrid(levelFromRows(rows)), {Heuristic::Octile, 1}, {});
        QVERIFY(witness && witness->cost > witness->optimal * 1.1);
    }

    void aWeightAloneHasNoWitness() { QVERIFY(!findWitness(agentGrid(roadside()), {Heuristic::Octile, 0.5, 5}, {})); }

    void stopsWhenAsked() {
        const CostGrid grid = agentGrid(roadside());
        const std::atomic<bool> raised = true;
        QVERIFY_THROWS_EXCEPTION(Stopped, findWitness(grid, {Heuristic::Octile, 1}, {}, StopToken(raised)));
        QVERIFY_THROWS_EXCEPTION(Stopped, auditGoal(grid, {Heuristic::Octile, 1}, {0, 0}, 5, StopToken(raised)));
    }
};

NAVKILN_TEST_SUITE(AdmissibilityTest)
#include "admissibility_test.moc"
