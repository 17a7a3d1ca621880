#include "core/bake/route_plan.h"
#include "core/level/agent_grid.h"
#include "core/search/analyses/nearest.h"
#include "core/search/queries/path_finder.h"
#include "core/search/smoothing/smoothing.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class SmoothingTest : public QObject {
    Q_OBJECT

    /// By sampling, at places that are never on a corner.
    static double sampledCost(const CostGrid& grid, Cell from, Cell to) {
        const Topology topology = grid.shape().topology;
        const Point start = centreOf(topology, from);
        const Point span = centreOf(topology, to) - start;
        const int samples = 2 * static_cast<int>(100 * lengthOf(span));
        double total = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const Point point = start + span * ((sample + 0.5) / samples);
            const Point aside = rightOf(normalised(span)) * 1e-7;
            total +=
                std::min(grid.costAt(cellAt(topology, point + aside)), grid.costAt(cellAt(topology, point - aside)));
        }
        return total * lengthOf(span) / samples;
    }

    static std::vector<Cell> corners(const Level& level, Cell from, Cell to) {
        const CostGrid grid = agentGrid(level);
        const Path path = PathFinder(grid).find(from, to);
        std::vector<std::uint32_t> waypoints;
        smoothWalk(grid, path, waypoints);
        std::vector<Cell> cells(waypoints.size());
        std::ranges::transform(waypoints, cells.begin(), [&](std::uint32_t place) { return path.cells[place]; });
        return cells;
    }

private slots:
    void neverCrossesAWallOrCostsMoreAndKeepsLinks() {
        std::mt19937 random(2);
        std::size_t dropped = 0;
        for (int round = 0; round < 300; ++round) {
            const Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const CostGrid grid = agentGrid(level);
            const Path path =
                PathFinder(grid).find(randomStandingCell(random, level), randomStandingCell(random, level));
            const std::vector<Cell>& cells = path.cells;
            std::vector<std::uint32_t> kept;
            smoothWalk(grid, path, kept);
            QVERIFY(cells.empty() ? kept.empty() : kept.front() == 0 && kept.back() + 1 == cells.size());
            dropped += cells.size() - kept.size();
            for (std::size_t index = 1; index < kept.size(); ++index) {
                QVERIFY(kept[index - 1] < kept[index]);
                double walked = 0;
                for (std::uint32_t at = kept[index - 1]; kept[index] - kept[index - 1] > 1 && at < kept[index]; ++at) {
                    QCOMPARE(path.linkInto(at + 1), noLink);
                    walked += sampledCost(grid, cells[at], cells[at + 1]);
                }
                QVERIFY(walked == 0 || sampledCost(grid, cells[kept[index - 1]], cells[kept[index]]) <= walked * 1.01);
            }
        }
        QVERIFY(dropped > 300);
    }

    void crossesOpenGroundInOneLine() {
        for (const Topology topology : everyTopology) {
            const Level level = levelFromRows(std::vector<std::string>(9, std::string(20, '.')), topology);
            QVERIFY(corners(level, {1, 1}, {18, 7}) == (std::vector<Cell>{{1, 1}, {18, 7}}));
        }
    }

    void staysOnTheRoadRoundMud() {
        const Level level = levelFromRows({"=====", "=~~~=", "=~~~=", "=~~~="}, Topology::Square4);
        const std::vector<Cell> cells = corners(level, {0, 3}, {4, 3});
        QVERIFY(cells.size() >= 4);
        for (std::size_t index = 1; index < cells.size(); ++index) {
            const Cell step = cells[index] - cells[index - 1];
            QVERIFY(sameCost(sampledCost(agentGrid(level), cells[index - 1], cells[index]),
                             0.5 * std::hypot(step.x, step.y)));
        }
    }

    void doesNotGrazeACorner() { QVERIFY(corners(levelFromRows({".#", ".."}), {0, 0}, {1, 1}).size() == 3); }

    void keepsALargeAgentClearOfWalls() {
        Level level = levelFromRows({".......", "...#...", ".......", "......."});
        QVERIFY(corners(level, {0, 0}, {5, 0}).size() == 2);
        level.agents[0].size = 2;
        QVERIFY(corners(level, {0, 0}, {5, 0}) == (std::vector<Cell>{{0, 0}, {1, 2}, {4, 2}, {5, 0}}));
    }

    void aSmoothRouteKeepsItsStops() {
        Level level = levelFromRows(std::vector<std::string>(5, "........."));
        level.markers = {{.name = "a"}, {.name = "b", .at = {8, 1}}, {.name = "c", .at = {2, 4}}};
        const Route route{.via = {"a", "b", "c"}, .loop = true, .smooth = true};
        QVERIFY(planRoute(level, route, agentGrid(level)).waypoints == (std::vector<std::uint32_t>{0, 8, 14, 18}));
    }

    void theNearestStandableCellIsTheNearest() {
        std::mt19937 random(3);
        for (int round = 0; round < 120; ++round) {
            const Topology topology = everyTopology[round % everyTopology.size()];
            const Level level = randomLevel(random, topology);
            const Cell cell =
                randomCell(random, level.grid) + Cell{randomBelow(random, 9) - 4, randomBelow(random, 9) - 4};
            const auto away = [&](Cell other) {
                return lengthOf(centreOf(topology, other) - centreOf(topology, cell));
            };
            double least = blockedCost;
            for (const auto& [other, steps] : referenceGraph(level)) {
                least = std::min(least, away(other));
            }
            QVERIFY(std::abs(away(*nearestStandable(agentGrid(level), cell)) - least) < 1e-6);
            QVERIFY(!nearestStandable(agentGrid(level), cell, least - 0.01));
        }
    }
};

NAVKILN_TEST_SUITE(SmoothingTest)

} // namespace navkiln::test

#include "smoothing_test.moc"
