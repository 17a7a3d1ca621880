#include "core/bake/preparation.h"
#include "core/level/agent_grid.h"
#include "core/level/edits/fence_figures.h"
#include "core/playtest/crowd_run.h"
#include "core/search/fields/cheapest_place.h"
#include "core/search/queries/path_finder.h"
#include "core/search/smoothing/smoothing.h"
#include "tests/core/check/findings.h"
#include "tests/core/runtime/game.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

/// What the other suites, whose random levels have fences too, cannot see: lines and bodies against sides, and areas.
class FencedGroundTest : public QObject {
    Q_OBJECT

    static Level fencedField(std::mt19937& random, Topology topology) {
        Level level = levelFromRows(std::vector<std::string>(14, std::string(18, '.')), topology);
        addRandomFences(random, level, 22);
        return level;
    }

    static Marker randomArea(std::mt19937& random, const Level& level) {
        return {.name = "area",
                .at = randomCell(random, level.grid),
                .size = {1 + randomBelow(random, 4), 1 + randomBelow(random, 3)},
                .reach = randomChoice(random, {MarkerReach::Inside, MarkerReach::Beside})};
    }

    /// Whether the line goes through a side in a direction that is barred, or within `margin` of that side's ends.
    static bool crossesFence(const Level& level, Point from, Point to, double margin) {
        const Topology topology = level.grid.topology;
        return std::ranges::any_of(level.fences.list(level.grid), [&](const Fence& fence) {
            const auto [first, last] = endsOfSide(topology, fence);
            const double before = dot(from - first, sideNormal(topology, fence.side));
            const double after = dot(to - first, sideNormal(topology, fence.side));
            if (before * after >= 0 || !bars(fence.bar, before < 0 ? Bar::Leaving : Bar::Entering)) {
                return false;
            }
            const double along =
                dot(from + (to - from) * (before / (before - after)) - first, normalised(last - first));
            return along > -margin && along < lengthOf(last - first) + margin;
        });
    }

    static Level yard(const std::vector<Fence>& fences) {
        Level level = levelFromRows({"....", "...."}, Topology::Square4);
        level.markers = {{.name = "in", .kind = MarkerKind::Spawn},
                         {.name = "out", .at = {3, 0}, .kind = MarkerKind::Goal}};
        for (const Fence& fence : fences) {
            level.fences.add(level.grid, fence);
        }
        return level;
    }

private slots:
    void smoothedAndMeshPathsKeepClearOfFences() {
        std::mt19937 random(1);
        std::size_t lines = 0;
        for (int round = 0; round < 240; ++round) {
            const Topology topology = everyTopology[round % everyTopology.size()];
            const Level level = fencedField(random, topology);
            const CostGrid grid = agentGrid(level);
            const Cell from = randomCell(random, level.grid);
            const Cell to = randomCell(random, level.grid);
            const Path path = PathFinder(grid).find(from, to);
            std::vector<std::uint32_t> kept;
            smoothWalk(grid, path, kept);
            std::vector<std::vector<Point>> ways{waypointCentres(topology, path.cells, kept)};
            if (!isHex(topology)) {
                const NavMesh mesh = levelMesh(level, {}, grid);
                const Path taut = PathFinder(grid, {.mesh = &mesh}).find(from, to, Algorithm::NavMesh);
                QCOMPARE(taut.found, path.found);
                ways.push_back(taut.points);
            }
            for (const std::vector<Point>& points : ways) {
                for (std::size_t index = 1; index < points.size(); ++index, ++lines) {
                    QVERIFY2(!crossesFence(level, points[index - 1], points[index], 1e-4),
                             qPrintable(QString::number(round)));
                }
            }
        }
        QVERIFY(lines > 500);
    }

    void noUnitPassesThroughAFence() {
        std::mt19937 random(2);
        std::size_t arrived = 0;
        for (int round = 0; round < 24; ++round) {
            Level level = fencedField(random, everyTopology[round % everyTopology.size()]);
            level.markers = {{.name = "in", .kind = MarkerKind::Spawn, .size = {4, 14}},
                             {.name = "out", .at = {17, 7}, .kind = MarkerKind::Goal}};
            const Graph graph = referenceGraph(level);
            CrowdRun run(level, nullptr,
                         {.units = 60, .avoidance = round < 12 ? Avoidance::Orca : Avoidance::Separation});
            // Arrivals reorder the units, so only the steps without any are compared.
            for (int step = 0; step < 400; ++step) {
                const std::vector<Unit> before(run.crowd().units().begin(), run.crowd().units().end());
                run.crowd().step();
                for (std::size_t index = 0; before.size() == run.crowd().units().size() && index < before.size();
                     ++index) {
                    const Cell from = before[index].cell;
                    const Cell to = run.crowd().units()[index].cell;
                    const auto isBetween = [&](const auto& middle) { return graph.at(middle.first).contains(to); };
                    const bool isNext = isHex(level.grid.topology) && hexDistance(level.grid.topology, from, to) == 1;
                    QVERIFY(from == to || graph.at(from).contains(to) ||
                            (!isNext && std::ranges::any_of(graph.at(from), isBetween)));
                }
            }
            arrived += run.crowd().arrived();
        }
        QVERIFY(arrived > 500);
    }

    void aSpawnAreaStartsUnitsAllOverIt() {
        Level level = levelFromRows(std::vector<std::string>(12, std::string(40, '.')));
        level.markers = {{.name = "in", .at = {2, 2}, .kind = MarkerKind::Spawn, .size = {30, 4}},
                         {.name = "out", .at = {39, 11}, .kind = MarkerKind::Goal}};
        const CrowdRun run(level, nullptr, {.units = 40});
        CellRect used;
        for (const Unit& unit : run.crowd().units()) {
            used = used.united(CellRect::spanning(unit.cell, unit.cell));
        }
        QCOMPARE(used.intersected(level.markers[0].box()), used);
        QVERIFY(used.width() > 20);
    }

    void aMarkerIsReachedAtItsCheapestPlace() {
        std::mt19937 random(3);
        for (int round = 0; round < 180; ++round) {
            Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            level.markers = {randomArea(random, level)};
            const Graph graph = referenceGraph(level);
            const CostGrid grid = agentGrid(level);
            const std::vector<Cell> places = referencePlaces(level, graph, level.markers[0]);
            QVERIFY2(std::ranges::is_permutation(placesOf(grid, level.markers[0].area()), places),
                     qPrintable(QString::number(round)));
            const Cell from = randomStandingCell(random, level);
            const std::map<Cell, double> costs = referenceCosts(graph, places);
            const Cell place = cheapestPlace(grid, from, level.markers[0].area());
            QVERIFY(sameCost(referenceCost(graph, from, place), costs.contains(from) ? costs.at(from) : blockedCost));

            const Game game(level);
            navkiln_cell inGame{};
            const runtime::QueryPtr query = runtime::createQuery(game.level);
            QCOMPARE(navkiln_marker_place(query.get(), "area", toC(from), &inGame) == NAVKILN_OK, costs.contains(from));
            QCOMPARE(fromC(inGame), place);
        }
    }

    void aPathFromAnAreaBeginsNearestToItsMiddle() {
        const CostGrid grid = agentGrid(levelFromRows({".....", "..#..", "....."}));
        QCOMPARE(startOf(grid, {{0, 0, 5, 3}}), (Cell{2, 0}));
        QCOMPARE(startOf(grid, {{2, 0, 5, 3}}), (Cell{3, 1}));
    }

    void fencesAreEssentialToTheRuntime() {
        const Game game(yard({{{1, 0}, 0, Bar::Entering}}));
        QCOMPARE(navkiln_fences_at(game.level.get(), {1, 0}), 0U);
        QCOMPARE(navkiln_fences_at(game.level.get(), {2, 0}), 4U);
        QCOMPARE(game.bytes.at(game.bytes.find("FENC") + 4) & 1, 1);
        QCOMPARE(Game(yard({})).bytes.find("FENC"), std::string::npos);
    }

    void aFenceThatSealsIsNamedAndRemoved() {
        const Level level = yard({{{1, 0}, 0}, {{1, 1}, 0}});
        const Finding finding = findingsOf(level, "goal-unreachable").at(0);
        QVERIFY2(says(finding, "removing the fence on the east side of [1, 0]"), finding.message.c_str());
        QCOMPARE(finding.fences.size(), 1U);
        QVERIFY(findingsOf(fixedBy(level, finding.fixes.at(0)), "goal-unreachable").empty());
    }

    void aLedgeIntoAPitIsOneTrap() {
        const Level level = yard({{{0, 0}, 1, Bar::Entering}, {{1, 0}, 1, Bar::Entering}, {{1, 1}, 0}});
        const std::vector<Finding> traps = findingsOf(level, "one-way-trap");
        QCOMPARE(traps.size(), 1U);
        QVERIFY(findingsOf(fixedBy(level, traps[0].fixes.at(0)), "one-way-trap").empty());
    }

    void aWalledInChestIsNamed() {
        Level level = yard({{{3, 1}, 3}, {{3, 1}, 2}});
        level.markers.push_back({.name = "chest", .at = {3, 1}, .reach = MarkerReach::Beside});
        QVERIFY(says(findingsOf(level, "marker-unreachable").at(0), R"(marker "chest")"));
        level.markers.back().reach = MarkerReach::None;
        QVERIFY(findingsOf(level, "marker-unreachable").empty());
    }
};

NAVKILN_TEST_SUITE(FencedGroundTest)

} // namespace navkiln::test

#include "fenced_ground_test.moc"
